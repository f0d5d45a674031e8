package liege.publish;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import liege.table.PieceLook;

/** The cards of a Tabletop Simulator save, and the sheets that the game cuts them from. */
final class TtsCards {
    private static final int MOST_COLUMNS = 10;
    private static final int MOST_ROWS = 7;
    private static final int SHEET_SIDE = 4096;
    private static final double DOTS = 300 / PrintScale.INCH;

    private record Cell(int sheet, int index, ObjectNode description) {
        int id() {
            return sheet * 100 + index;
        }
    }

    private record Face(BoxComponent card, CutoutSide side) {}

    private final Edition edition;
    private final TtsObjects objects;
    private final CutoutFaces faces;
    private final Map<PieceLook, Cell> cells = new HashMap<>();
    private int sheets;

    TtsCards(Edition edition, TtsObjects objects, CutoutFaces faces, List<BoxComponent> components) {
        this.edition = edition;
        this.objects = objects;
        this.faces = faces;
        Map<List<Object>, List<Face>> alike = new LinkedHashMap<>();
        for (BoxComponent card : components) {
            if (card.card()) {
                List<Face> group = alike.computeIfAbsent(
                        List.of(card.set(), Math.round(50 * card.width() / card.height())),
                        unused -> new ArrayList<>());
                card.faces().forEach(side -> group.add(new Face(card, side)));
            }
        }
        for (List<Face> group : alike.values()) {
            BoxComponent first = group.get(0).card();
            CutoutSide side = Objects.requireNonNull(first.back());
            double dots = Math.min(DOTS, SHEET_SIDE / 2.0 / Math.max(first.width(), first.height()));
            String back = objects.image(side.id(), faces.of(first, side, 0, false), (int) (first.width() * dots), (int)
                    (first.height() * dots));
            for (int from = 0; from < group.size(); from += MOST_COLUMNS * MOST_ROWS) {
                sheet(group.subList(from, Math.min(group.size(), from + MOST_COLUMNS * MOST_ROWS)), back);
            }
        }
    }

    /** Takes the grid that gives each card the most pixels. The game wants at least two cells each way. */
    private void sheet(List<Face> group, String back) {
        BoxComponent first = group.get(0).card();
        int columns = MOST_COLUMNS;
        double dots = 0;
        for (int tried = 2; tried <= MOST_COLUMNS; tried++) {
            int rows = rows(group, tried);
            double possible = SHEET_SIDE / Math.max(tried * first.width(), rows * first.height());
            if (rows <= MOST_ROWS && possible > dots) {
                columns = tried;
                dots = possible;
            }
        }
        int rows = rows(group, columns);
        List<PlacedFigure> stamps = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            Figure face = faces.of(group.get(i).card(), group.get(i).side(), 0, false);
            stamps.add(new PlacedFigure(
                    face,
                    new AffineTransform(
                            first.width() / face.width(),
                            0,
                            0,
                            first.height() / face.height(),
                            i % columns * first.width(),
                            Math.floorDiv(i, columns) * first.height())));
        }
        dots = Math.min(dots, DOTS);
        sheets++;
        String front = objects.image(
                "cards/" + first.set() + "-" + sheets,
                Figure.of(columns * first.width(), rows * first.height(), stamps),
                columns * (int) Math.max(1, first.width() * dots),
                rows * (int) Math.max(1, first.height() * dots));
        // Without BackIsHidden, the game shows a sheet's last cell for a card in another's hand.
        ObjectNode description = JsonNodeFactory.instance
                .objectNode()
                .put("FaceURL", front)
                .put("BackURL", back)
                .put("NumWidth", columns)
                .put("NumHeight", rows)
                .put("BackIsHidden", true)
                .put("UniqueBack", false)
                .put("Type", 0);
        for (int i = 0; i < group.size(); i++) {
            cells.put(group.get(i).side().look(), new Cell(sheets, i, description));
        }
    }

    private static int rows(List<Face> group, int columns) {
        return Math.max(2, (group.size() + columns - 1) / columns);
    }

    /** A card that shows one face, with its others as states. */
    ObjectNode card(BoxComponent card, int face, TtsObjects.Lie lie) {
        ObjectNode shown = single(card, face, lie);
        for (int other = 0; other < card.faces().size(); other++) {
            if (other != face) {
                shown.withObjectProperty("States").set(String.valueOf(other + 1), single(card, other, lie));
            }
        }
        return shown;
    }

    private ObjectNode single(BoxComponent card, int face, TtsObjects.Lie lie) {
        Cell cell = Objects.requireNonNull(cells.get(card.faces().get(face).look()));
        ObjectNode object = objects.object("Card", card.name(), lie, height(card) / PrintScale.POKER_HEIGHT)
                .put("HideWhenFaceDown", true)
                .put("Hands", true)
                .put("CardID", cell.id())
                .put("SidewaysCard", false);
        object.putObject("CustomDeck").set(String.valueOf(cell.sheet()), cell.description());
        return object;
    }

    /** The cards of a deck that lies on a map keep the map's scale, or they would cover its spaces. */
    private double height(BoxComponent card) {
        boolean onMap = edition.scale.cardWidth() == null && edition.painter.isPileOnMap(card.set() + ".deck");
        return onMap ? card.faces().get(0).layout().height() * edition.scale.unit() : card.height();
    }

    /** The game has no deck of one card. */
    ObjectNode pile(String name, List<ObjectNode> cards, TtsObjects.Lie lie) {
        if (cards.size() == 1) {
            return cards.get(0);
        }
        ObjectNode deck = objects.object(
                        "DeckCustom",
                        name,
                        lie,
                        cards.get(0).at("/Transform/scaleX").asDouble())
                .put("HideWhenFaceDown", true)
                .put("Hands", false)
                .put("SidewaysCard", false);
        ArrayNode ids = deck.putArray("DeckIDs");
        ObjectNode used = deck.putObject("CustomDeck");
        for (ObjectNode card : cards) {
            ids.add(card.get("CardID"));
            used.setAll(card.withObjectProperty("CustomDeck"));
        }
        deck.putArray("ContainedObjects").addAll(cards);
        return deck;
    }
}
