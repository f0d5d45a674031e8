package liege.seat;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import liege.engine.Action;
import liege.engine.Display;
import liege.engine.View;
import liege.model.Deck;
import liege.model.GameMap;
import liege.model.Module;
import liege.model.Pose;
import liege.model.Seat;
import liege.model.Space;
import liege.model.Trait;
import liege.table.Translation;
import liege.text.Words;
import org.jspecify.annotations.Nullable;

/** What people call the things of one module, in their language where the module has it. */
public final class DisplayNames {
    private static final Words WORDS = Words.of(DisplayNames.class);

    private final Module module;
    private final Locale locale;
    private final Translation translation;
    private final Map<String, Trait> traits;
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, String> kinds = new HashMap<>();

    /** In the user's language. */
    public DisplayNames(Module module) {
        this(module, Locale.getDefault());
    }

    public DisplayNames(Module module, Locale locale) {
        this.locale = locale;
        this.module = module;
        traits = module.table().byKind();
        translation = Translation.of(module, locale.getLanguage());
        module.kinds().forEach(kind -> kinds.put(kind.id(), kind.name()));
        for (GameMap map : module.maps()) {
            map.spaces().forEach(space -> names.put(space.id(), space.name()));
            map.boxes().forEach(box -> names.put(box.id(), box.name()));
        }
    }

    public Locale locale() {
        return locale;
    }

    public Translation translation() {
        return translation;
    }

    /** Liege's own words, in the same reader's language. A server has readers of several. */
    public String say(String english, Object... values) {
        return WORDS.sayIn(locale, english, values);
    }

    public String text(String written) {
        return translation.text(written);
    }

    /** A prompt, a verb or a reason, which may be a shared pack's. Names are not, or Clear terrain would be a verb. */
    public String phrase(String written) {
        return translation.texts().getOrDefault(written, WORDS.translates(written) ? say(written) : written);
    }

    /** An id as a label: {@code take-back} is "Take back". */
    public String word(String id) {
        return phrase(Words.sentence(id.replace('-', ' ').replace('_', ' ')));
    }

    public String verb(Action action) {
        return phrase(Words.sentence(action.label()));
    }

    public Optional<Seat> findSeat(@Nullable String id) {
        return module.seats().stream().filter(seat -> seat.id().equals(id)).findFirst();
    }

    public String seat(String id) {
        return text(findSeat(id).map(Seat::name).orElse(id));
    }

    public String seats(List<String> ids) {
        return ids.stream()
                .map(this::seat)
                .reduce((some, one) -> say("{0} and {1}", some, one))
                .orElse("");
    }

    public boolean isOnMap(String place) {
        return names.containsKey(place);
    }

    public String place(String id) {
        if (isOnMap(id)) {
            return text(names.getOrDefault(id, id));
        }
        String holder = id.substring(0, Math.max(0, id.lastIndexOf('.')));
        Optional<Deck> pile =
                module.decks().stream().filter(each -> each.id().equals(holder)).findFirst();
        // A seat's only deck goes by the seat's name, as its hand does.
        Optional<String> whose = pile.map(Deck::owner)
                .filter(seat -> module.decks().stream()
                                .filter(each -> seat.equals(each.owner()))
                                .count()
                        == 1)
                .map(this::seat);
        String deck = whose.or(() -> pile.map(each -> text(each.name()))).orElse(holder);
        boolean owned = findSeat(holder).isPresent();
        return switch (id.substring(id.lastIndexOf('.') + 1)) {
            case "supply" -> owned ? say("{0}: unplaced", seat(holder)) : say("Set aside");
            case "out" -> owned ? say("{0}: out of play", seat(holder)) : say("Out of play");
            case "map" ->
                module.maps().stream()
                        .filter(map -> map.id().equals(holder))
                        .findFirst()
                        .map(map -> text(map.name()))
                        .orElse(id);
            case "hand" -> say("{0}: hand", seat(holder));
            case "deck" -> whose.isPresent() ? say("{0}: deck", deck) : deck;
            case "discards" -> module.decks().size() == 1 ? say("Discards") : say("{0}: discards", deck);
            default -> id;
        };
    }

    public String piece(View.Piece piece) {
        String kind = piece.kind() == null ? say("Hidden") : text(kinds.getOrDefault(piece.kind(), piece.kind()));
        String named = piece.pose().label().isBlank()
                ? kind
                : kind + " “" + piece.pose().label() + "”";
        return piece.owner() == null ? named : named + " (" + seat(piece.owner()) + ")";
    }

    /** The name of a state's value, or else its number. */
    String level(Trait.State state, int value) {
        return state.level(value)
                .map(level -> text(level.name()))
                .filter(name -> !name.isBlank())
                .orElse(String.valueOf(value));
    }

    /** How a piece lies: its states that are off their start, and its marks. */
    private void describe(View.Piece piece, StringJoiner text) {
        Pose pose = piece.pose();
        traits.getOrDefault(piece.kind(), Trait.NONE).states().stream()
                .filter(state -> pose.value(state) != state.start())
                .forEach(state -> text.add(text(state.name()) + ": " + level(state, pose.value(state))));
        if (pose.moved()) {
            text.add(say("moved"));
        }
        if (pose.onlyFor() != null) {
            text.add(say("invisible to all but {0}", seat(pose.onlyFor())));
        }
        if (pose.faceDown()) {
            text.add(
                    pose.keeper() == null ? say("face down") : say("face down, seen only by {0}", seat(pose.keeper())));
        }
    }

    /** A sentence about something pointed at, for a tooltip or a screen reader. */
    public String describe(Hit hit, View view) {
        StringJoiner text = new StringJoiner(" · ");
        String place = hit.place();
        if (place != null) {
            text.add(place(place));
            module.maps()
                    .forEach(map -> map.spaces().stream()
                            .filter(space -> space.id().equals(place))
                            .forEach(space -> describe(space, map, text)));
            variables(place, view, text);
            view.display().marks().stream()
                    .filter(mark -> mark.space().equals(place) || place.equals(mark.towards()))
                    .forEach(mark -> text.add(mark(mark)));
            if (view.places().stream()
                    .anyMatch(each -> each.screened() && each.id().equals(place))) {
                text.add(say("behind a screen"));
            }
        }
        hit.pieces().stream()
                .collect(Collectors.groupingBy(this::piece, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .limit(6)
                .forEach(like ->
                        text.add(like.getValue() == 1 ? like.getKey() : like.getValue() + " × " + like.getKey()));
        if (hit.pieces().size() == 1) {
            variables(hit.pieces().get(0).id(), view, text);
            describe(hit.pieces().get(0), text);
            if (hit.pieces().get(0).revealed()) {
                text.add(say("seen by everyone"));
            }
        }
        return text.toString();
    }

    public String mark(Display.Mark mark) {
        String towards = mark.towards();
        return mark.symbol().isEmpty()
                ? say("Held by {0}", mark.text())
                : towards == null
                        ? Words.sentence(mark.text())
                        : Words.sentence(mark.text()) + " (" + place(mark.space()) + " – " + place(towards) + ")";
    }

    /** Tells an offer from the others beside it: its verb, and the arguments that were not simply pointed at. */
    public String label(PartialAction offer, List<PartialAction> among) {
        StringJoiner label = new StringJoiner(" ");
        boolean named = false;
        for (int i = 0; i < offer.action().arguments().size(); i++) {
            int at = i;
            boolean differs = offer.given().containsKey(at)
                    && among.stream()
                            .filter(other ->
                                    other.action().verb().equals(offer.action().verb()))
                            .anyMatch(other -> !Objects.equals(
                                    other.given().get(at), offer.given().get(at)));
            if (!offer.argument(at).open() && (differs || !offer.given().containsKey(at))) {
                named |= label.length() == 0
                        && !Set.of(Action.Sort.WORD, Action.Sort.NUMBER)
                                .contains(offer.argument(at).sort());
                label.add(offer.argument(at).name());
            }
        }
        if (!offer.action().note().isEmpty()) {
            label.add("(" + offer.action().note() + ")");
        }
        return (verb(offer.action()) + (named ? ": " : " ") + label).strip()
                + (offer.missing().anyMatch(at -> offer.argument(at).open()) ? "…" : "");
    }

    private void describe(Space space, GameMap map, StringJoiner text) {
        map.terrain().stream()
                .filter(terrain ->
                        terrain.id().equals(space.terrain()) && map.terrain().size() > 1)
                .forEach(terrain -> text.add(text(terrain.name())));
        map.regions().stream()
                .filter(region -> region.id().equals(space.region()))
                .forEach(region -> text.add(text(region.name())));
        if (space.fortress() != null) {
            text.add(say("Fortress"));
        }
    }

    private void variables(String holder, View view, StringJoiner text) {
        view.variables().forEach((key, value) -> {
            if (key.startsWith(holder + ".") && (value instanceof Integer || value.equals(true))) {
                String name = word(key.substring(holder.length() + 1));
                text.add(value instanceof Integer ? name + " " + value : name);
            }
        });
    }
}
