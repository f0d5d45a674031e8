package liege.player;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import liege.lab.Bot;
import liege.lab.BotStrength;
import liege.model.Module;
import liege.player.match.Match;
import liege.text.Words;
import liege.ui.UserSettings;

/** The choice of who takes each seat. */
final class SeatFields {
    static final Duration PACE = Duration.ofMillis(600);
    private static final String STRENGTH = "bot-strength";

    private static final Words WORDS = Words.of(SeatFields.class);

    /** Who may take a seat. */
    enum Holder {
        PERSON,
        BOT,
        ONLINE,
        BY_FILE,
        NOBODY;

        String label() {
            return switch (this) {
                case PERSON -> WORDS.say("Person");
                case BOT -> WORDS.say("Bot");
                case ONLINE -> WORDS.say("Somebody online");
                case NOBODY -> WORDS.say("Nobody");
                case BY_FILE -> WORDS.say("Somebody by file");
            };
        }
    }

    private final List<Holder> offered;
    private final Map<String, JComboBox<String>> boxes = new LinkedHashMap<>();
    private final JComboBox<String> strength = new JComboBox<>(
            Stream.of(BotStrength.values()).map(SeatFields::label).toArray(String[]::new));

    SeatFields(Module module) {
        boolean free = module.rules().isEmpty()
                && module.packs().stream().allMatch(pack -> pack.id().equals("free-table"));
        offered = Stream.of(Holder.values())
                .filter(holder -> holder != (free ? Holder.BOT : Holder.NOBODY))
                .toList();
    }

    static Match.Seating seating(List<String> people, List<String> absent, String strength) {
        BotStrength level = named(strength);
        return new Match.Seating(people, absent, Bot.search(new Random(), level), level.name(), PACE);
    }

    /** The one that the last game was begun with. */
    private static BotStrength usualStrength() {
        return named(UserSettings.usual().get(STRENGTH, ""));
    }

    private static BotStrength named(String kept) {
        return Stream.of(BotStrength.values())
                .filter(each -> each.name().equalsIgnoreCase(kept))
                .findFirst()
                .orElse(BotStrength.NORMAL);
    }

    private static String label(BotStrength strength) {
        return switch (strength) {
            case EASY -> WORDS.say("Easy");
            case NORMAL -> WORDS.say("Normal");
            case HARD -> WORDS.say("Hard");
        };
    }

    /** Ask for it after the seats' fields. */
    JComboBox<String> strengthField() {
        strength.setName("strength");
        strength.setSelectedIndex(usualStrength().ordinal());
        Runnable refresh = () -> strength.setEnabled(!heldBy(Holder.BOT).isEmpty());
        boxes.values().forEach(box -> box.addActionListener(event -> refresh.run()));
        refresh.run();
        return strength;
    }

    boolean hasBot() {
        return offered.contains(Holder.BOT);
    }

    /** A seat's field. Where there is no bot, a person takes its place. */
    JComboBox<String> field(String seat, Holder first) {
        JComboBox<String> box =
                new JComboBox<>(offered.stream().map(Holder::label).toArray(String[]::new));
        box.setName("seat:" + seat);
        box.setSelectedIndex(Math.max(0, offered.indexOf(first)));
        boxes.put(seat, box);
        return box;
    }

    List<String> heldBy(Holder holder) {
        return boxes.entrySet().stream()
                .filter(seat -> offered.get(seat.getValue().getSelectedIndex()) == holder)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** It is remembered for the next game. */
    BotStrength chosenStrength() {
        BotStrength chosen = BotStrength.values()[strength.getSelectedIndex()];
        if (hasBot()) {
            UserSettings.usual().put(Map.of(STRENGTH, chosen));
        }
        return chosen;
    }

    Match.Seating seating() {
        return seating(
                heldBy(Holder.PERSON), heldBy(Holder.BY_FILE), chosenStrength().name());
    }

    /** Why no game can begin so; empty if one can. */
    String objection() {
        if (heldBy(Holder.NOBODY).size() == boxes.size()) {
            return WORDS.say("Somebody has to take a seat.");
        } else if (heldBy(Holder.BY_FILE).isEmpty()) {
            return "";
        } else if (!heldBy(Holder.ONLINE).isEmpty()) {
            return WORDS.say("A game is played either online or by file, not both.");
        }
        return heldBy(Holder.PERSON).isEmpty() ? WORDS.say("To play by file, take a seat yourself.") : "";
    }
}
