package liege.publish;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import liege.engine.View;
import liege.model.GameMap;
import liege.model.Layout;
import liege.model.Placement;
import liege.model.Scenario;
import liege.model.Track;
import liege.table.Arrangement;
import liege.table.TextPainter;
import org.jspecify.annotations.Nullable;

/** A scenario's start: each map with its pieces, then what goes in each place, then the markers. */
final class SetupSheets {
    private static final double NAMES = 30;
    private static final double ICON = 8;
    private static final int ACROSS = 4;

    private final Edition edition;
    private final StartingPlaces setting;
    private final CutoutFaces faces;
    private final PageFlow flow;

    private SetupSheets(Edition edition, Scenario scenario, PageFlow flow) {
        this.edition = edition;
        this.flow = flow;
        setting = new StartingPlaces(edition, scenario);
        faces = new CutoutFaces(edition);
    }

    /** No pages for a scenario that puts nothing down. */
    static KitSection of(Edition general, Paper paper, Scenario scenario) {
        Edition edition = general.under(scenario);
        String name = edition.say("Set-up: {0}", edition.words.text(scenario.name()));
        PageFlow flow = new PageFlow(edition, paper, name, "scenario " + scenario.id());
        if (!scenario.setup().isEmpty() || !scenario.tracks().isEmpty()) {
            SetupSheets sheets = new SetupSheets(edition, scenario, flow);
            flow.heading(name, 1);
            flow.paragraph(edition.words.text(scenario.description()));
            edition.module.maps().forEach(sheets::map);
            sheets.markers();
            sheets.places();
        }
        return new KitSection(name, false, flow.pages());
    }

    private void map(GameMap map) {
        View view = setting.view(map);
        if (!view.places().isEmpty()) {
            PrintedMap whole = PrintedMap.of(edition, map);
            PrintedMap board = whole.within(Math.min(flow.width(), whole.width()), flow.height() * 0.62);
            Rectangle2D all = new Rectangle2D.Double(0, 0, board.width(), board.height());
            flow.centred(board.part(all, g -> {
                board.painter().paint(g);
                Arrangement pieces =
                        new Arrangement(board.painter().shapes(), edition.painter, view, 3.5 / board.unit(), null);
                pieces.paintGround(g);
                pieces.paintPieces(g, spot -> true);
            }));
        }
    }

    private void markers() {
        List<List<StyledParagraph>> rows = new ArrayList<>();
        rows.add(List.of(
                StyledParagraph.of(edition.say("Markers"), Font.BOLD),
                StyledParagraph.of(edition.say("Start on"), Font.BOLD)));
        for (Track track : edition.module.tracks()) {
            String steps = !track.perSeat()
                    ? step(track, null)
                    : edition.module.seats().stream()
                            .map(seat -> edition.words.text(seat.name()) + " " + step(track, seat.id()))
                            .collect(Collectors.joining(", "));
            rows.add(List.of(
                    StyledParagraph.of(edition.words.text(track.name()), Font.PLAIN),
                    StyledParagraph.of(steps, Font.PLAIN)));
        }
        if (rows.size() > 1) {
            flow.table(rows);
        }
    }

    private String step(Track track, @Nullable String seat) {
        int value = setting.start(track, seat);
        int index = value - track.min();
        return index >= 0 && index < track.labels().size()
                ? edition.words.text(track.labels().get(index))
                : String.valueOf(value);
    }

    private void places() {
        if (!setting.places().isEmpty()) {
            flow.heading(edition.say("Each stack, from the bottom up"), 2);
        }
        setting.places().forEach((place, items) -> {
            for (int first = 0; first < items.size(); first += ACROSS) {
                row(
                        first == 0 ? setting.name(place) : "",
                        items.subList(first, Math.min(items.size(), first + ACROSS)));
            }
            flow.rule();
        });
    }

    private void row(String place, List<StartingPlaces.Item> items) {
        double each = (flow.width() - NAMES) / ACROSS;
        List<PlacedFigure> icons = new ArrayList<>();
        for (StartingPlaces.Item item : items) {
            Figure face = faces.of(item.component(), item.component().faces().get(item.face()), 0, true);
            double scale = ICON / Math.max(face.width(), face.height());
            icons.add(face.at(
                    NAMES + icons.size() * each + (ICON - scale * face.width()) / 2,
                    1 + (ICON - scale * face.height()) / 2,
                    scale));
        }
        flow.add(new PageFlow.Strip(
                ICON + 2,
                true,
                g -> {
                    TextPainter.fitted(
                            g, place, new Rectangle2D.Double(0, 1, NAMES - 2, ICON), 3.2, true, Layout.Align.LEFT);
                    for (int i = 0; i < items.size(); i++) {
                        Rectangle2D room =
                                new Rectangle2D.Double(NAMES + i * each + ICON + 1.5, 1, each - ICON - 3, ICON);
                        TextPainter.fitted(g, caption(items.get(i)), room, 2.6, false, Layout.Align.LEFT);
                    }
                },
                icons));
    }

    private String caption(StartingPlaces.Item item) {
        Placement placement = item.placement();
        return (placement.count() > 1 ? placement.count() + " × " : "")
                + item.component().name()
                + (item.face() > 0 ? ", " + edition.say("side {0}", item.face() + 1) : "")
                + (placement.pose().faceDown() ? ", " + edition.say("face down") : "");
    }
}
