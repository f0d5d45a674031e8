package liege.publish;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import liege.model.Area;
import liege.model.Audience;
import liege.model.Card;
import liege.model.Deck;
import liege.model.Kind;
import liege.model.Layout;
import liege.model.Roster;
import liege.model.Track;
import liege.rulebook.WrittenRules;
import liege.table.PieceLook;
import org.jspecify.annotations.Nullable;

/** All that is in the box besides the maps, in the module's order. */
final class BoxContents {
    private static final double MARKER_SIDE = 12.7;
    private static final String PLAIN = "#f4f0e6";

    private final Edition edition;
    private final List<BoxComponent> all = new ArrayList<>();

    private BoxContents(Edition edition) {
        this.edition = edition;
    }

    static List<BoxComponent> of(Edition edition) {
        BoxContents box = new BoxContents(edition);
        edition.module.decks().forEach(box::deck);
        edition.module.rosters().forEach(box::roster);
        for (Track track : edition.module.tracks()) {
            if (track.perSeat()) {
                edition.module.seats().forEach(seat -> box.marker(track, seat.id()));
            } else {
                box.marker(track, null);
            }
        }
        return box.all.stream().filter(component -> component.count() > 0).toList();
    }

    /** Those, and the markers that the rules use, such as for control and sieges. */
    static List<BoxComponent> withRuleMarkers(Edition edition) {
        BoxContents box = new BoxContents(edition);
        List<WrittenRules.Marker> markers = edition.rules().markers();
        for (int i = 0; i < markers.size(); i++) {
            WrittenRules.Marker marker = markers.get(i);
            String id = "rule-" + (i + 1);
            if (marker.perSeat()) {
                edition.module.seats().forEach(seat -> box.marker(id, marker.name(), seat.id(), marker.count(), PLAIN));
            } else {
                box.marker(id, marker.name(), null, marker.count(), PLAIN);
            }
        }
        return Stream.concat(of(edition).stream(), box.all.stream().filter(marker -> marker.count() > 0))
                .toList();
    }

    private void deck(Deck deck) {
        String name = edition.words.text(deck.name());
        CutoutSide back =
                side("cards/" + deck.id() + "-back", "the back of " + name, PieceLook.back(deck.id(), deck.owner()));
        deck.cards().forEach(card -> add(card, "cards/" + deck.id(), deck.id(), name, deck.owner(), back, true));
    }

    private void roster(Roster roster) {
        boolean hidden = roster.seenBy() != Audience.ALL;
        boolean shared = roster.owners().size() > 1;
        List<@Nullable String> owners = new ArrayList<>(roster.owners());
        if (owners.isEmpty()) {
            owners.add(null);
        }
        for (String owner : owners) {
            String folder = "counters/" + roster.id() + (shared ? "-" + owner : "");
            String name = edition.words.text(roster.name())
                    + (shared && owner != null ? " (" + edition.seatName(owner) + ")" : "");
            CutoutSide back = hidden || roster.back() != null
                    ? side(folder + "-back", "the back of " + name, PieceLook.back(roster.id(), owner))
                    : null;
            roster.kinds().forEach(kind -> add(kind, folder, roster.id(), name, owner, back, hidden));
        }
    }

    private void add(
            Kind kind,
            String folder,
            String set,
            String setName,
            @Nullable String owner,
            @Nullable CutoutSide back,
            boolean hidden) {
        boolean card = kind instanceof Card;
        String name = edition.words.text(kind.name());
        String subject = (card ? "card " : "counter ") + kind.id() + " \"" + name + "\"";
        List<CutoutSide> faces = kind.faces().stream()
                .map(face -> side(
                        folder + "/" + kind.id() + (face.equals(kind.faces().get(0)) ? "" : "-" + face.id()),
                        subject,
                        new PieceLook(set, owner, kind.id(), face.id())))
                .toList();
        Layout layout = faces.get(0).layout();
        double unit =
                card ? edition.scale.unit(layout) : layout.metric() ? 1 / Layout.MILLIMETRE : edition.scale.unit();
        all.add(new BoxComponent(
                kind.id(),
                name,
                set,
                setName,
                owner,
                card,
                kind.count(),
                faces,
                back,
                hidden,
                layout.width() * unit,
                layout.height() * unit));
    }

    private CutoutSide side(String id, String subject, PieceLook look) {
        return new CutoutSide(id, subject, look, edition.painter.layout(look));
    }

    /** The screen marks a track's step by itself. A table needs something to put there. */
    private void marker(Track track, @Nullable String owner) {
        marker(track.id(), edition.words.text(track.name()), owner, 1, "#f2b01e");
    }

    private void marker(String id, String name, @Nullable String owner, int count, String colour) {
        List<Layout.Element> elements = new ArrayList<>();
        elements.add(new Layout.Figure(
                false, new Area(0, 0, 48, 48), 4, owner == null ? colour : "owner", "#1c1c1c", 1, 0, List.of()));
        elements.add(Layout.Text.plain(name, new Area(3, 3, 42, owner == null ? 42 : 30), 11, true, "ink"));
        if (owner != null) {
            elements.add(Layout.Text.plain(edition.seatName(owner), new Area(3, 33, 42, 11), 8, false, "ink"));
        }
        CutoutSide face = new CutoutSide(
                "markers/" + id + (owner == null ? "" : "-" + owner),
                "the marker of " + name,
                PieceLook.back("", owner),
                Layout.of(48, 48, elements));
        all.add(new BoxComponent(
                id,
                name,
                "",
                edition.say("Markers"),
                owner,
                false,
                count,
                List.of(face),
                null,
                false,
                MARKER_SIDE,
                MARKER_SIDE));
    }
}
