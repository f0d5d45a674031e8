package liege.web.page;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import liege.engine.View;
import liege.host.HostedModule;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Pose;
import liege.model.Trait;
import liege.seat.DisplayNames;
import liege.seat.ModuleDisplay;
import liege.table.Art;
import liege.table.MapShapes;
import liege.table.PieceLook;
import liege.table.PiecePainter;
import liege.table.PieceSpot;

/** A module as the readers of one language see it. It measures and names things, and decodes no picture. */
final class PageDisplay implements ModuleDisplay {
    private static final int MOST_FACES = 10_000;

    private final Map<FaceAddress, Scene.Face> faces = new HashMap<>();
    private final Module module;
    private final DisplayNames names;
    private final PiecePainter pieces;
    private final Map<List<Object>, MapShapes> shapes = new HashMap<>();

    PageDisplay(HostedModule hosted, String language) {
        module = hosted.module();
        names = new DisplayNames(module, Locale.forLanguageTag(language));
        pieces = new PiecePainter(module, new Art(hosted.files()), Map.of(), names.translation());
    }

    @Override
    public Module module() {
        return module;
    }

    @Override
    public PiecePainter pieces() {
        return pieces;
    }

    @Override
    public DisplayNames names() {
        return names;
    }

    MapShapes shapes(GameMap map, boolean turned) {
        return shapes.computeIfAbsent(List.of(map.id(), turned), key -> new MapShapes(map, turned));
    }

    Scene.Face face(PieceLook look, Pose pose) {
        if (faces.size() > MOST_FACES) {
            faces.clear();
        }
        return faces.computeIfAbsent(FaceAddress.of(look, pose), this::measured);
    }

    private Scene.Face measured(FaceAddress address) {
        PieceSpot spot = address.spot(pieces);
        return new Scene.Face(
                address.query(),
                spot.frame().getWidth(),
                spot.frame().getHeight(),
                PageJson.box(spot.reach(pieces)),
                PageJson.rounded(spot.rim(0, pieces).getArcWidth() / 2),
                pieces.isCard(address.look()));
    }

    /** A piece as it shows off the map, where it stands upright. */
    Scene.Piece piece(View.Piece piece, String place) {
        Trait trait = pieces.trait(piece.kind());
        return new Scene.Piece(
                piece.handle(),
                piece.id(),
                piece.kind(),
                piece.owner(),
                place,
                names.piece(piece),
                face(PieceLook.of(piece), piece.pose().turned(0)),
                trait.fixed(),
                trait.commands().stream().anyMatch(command -> command.script().button() != null));
    }
}
