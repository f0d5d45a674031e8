package liege.vassal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import liege.vassal.encoding.EncodedList;
import liege.vassal.encoding.EncodedValues;
import liege.vassal.encoding.ImportTooLarge;
import liege.vassal.encoding.PieceDefinition;
import liege.vassal.encoding.TraitUse;
import liege.yaml.Limits;
import org.jspecify.annotations.Nullable;

/**
 * What a stored set-up holds.
 *
 * @param pieces each with its place on a map, from the bottom up; those in decks are with their decks
 * @param boards each map's board command, by the map's name
 * @param sides each player's side, by the player's password
 * @param notes those that are for all to read
 * @param turns each turn counter's state
 * @param chat what a log has reported
 * @param others the first word of each command that says something else
 */
record SavedGame(
        List<Lying> pieces,
        List<Pile> decks,
        Map<String, String> boards,
        Map<String, String> properties,
        Map<String, String> sides,
        Map<String, String> notes,
        List<Secret> secrets,
        Map<String, String> turns,
        List<String> chat,
        List<String> others) {
    /** Marks a set-up that is a game in progress, whose log is played to its end. */
    static final String IN_PROGRESS = "inProgress";

    /** Each level of commands copies those within it, and a real save has a few levels. */
    private static final long MOST_COPIES = 10;

    private static final long SPARE_WORK = 100L * Limits.MEGABYTE;
    private static final char ESCAPE = 0x1b;
    private static final int MOST_SECRETS = 200;
    private static final String LOGGED = "LOG\t";
    private static final String CHAT = "CHAT";
    private static final String PICKER = "BoardPicker";

    /** Commands that hold nothing of a position. */
    private static final Pattern IDLE =
            Pattern.compile("(?s)|begin_save|end_save|(SETUP_STACK|SGKC|COND|ALERT|EXT\t|UNDO|AUDIO|FLARE|LOS\t).*");

    /** Positions are in map pixels. */
    record Lying(List<TraitUse> uses, String map, int x, int y) {}

    /**
     * A private note, or with a title a delayed one.
     *
     * @param player its writer's password
     */
    record Secret(String player, @Nullable String title, String text, boolean hidden) {}

    record Pile(String name, String map, int x, int y, List<List<TraitUse>> cards) {}

    /**
     * @param definitions shared by a module's set-ups, which repeat the same traits many times
     * @param toTheEnd whether a log's steps are made too
     */
    static SavedGame parse(String text, String where, PieceDefinition definitions, boolean toTheEnd)
            throws IOException {
        SavedGame game = new SavedGame(
                new ArrayList<>(),
                new ArrayList<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new TreeMap<>(),
                new ArrayList<>(),
                new LinkedHashMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        SavedPieces things = new SavedPieces("set-up " + where, definitions);
        List<String> commands = commands(text, where);
        if (!commands.contains("begin_save") && commands.stream().noneMatch(command -> command.startsWith("+/"))) {
            throw new IOException("it holds no saved game");
        }
        for (String written : commands) {
            boolean logged = written.startsWith(LOGGED);
            String command = logged ? written.substring(LOGGED.length()) : written;
            if (logged && !toTheEnd) {
                break;
            } else if (command.matches("(?s)[-+DM]/.*")) {
                things.apply(EncodedList.of(command, '/'));
            } else {
                game.note(command);
            }
        }
        things.lay(game.pieces, game.decks);
        return game;
    }

    /** How many pieces and cards it holds. */
    int size() {
        return pieces.size()
                + decks.stream().mapToInt(deck -> deck.cards().size()).sum();
    }

    private static List<String> commands(String text, String where) {
        List<String> commands = new ArrayList<>();
        Deque<String> waiting = new ArrayDeque<>(List.of(text));
        long work = 0;
        while (!waiting.isEmpty()) {
            String next = waiting.pop();
            work += next.length() + 100;
            if (work > SPARE_WORK + MOST_COPIES * text.length()) {
                throw new ImportTooLarge("the set-up " + where + " is too long and deep");
            }
            List<String> parts = EncodedList.of(next, ESCAPE).values();
            if (parts.get(0).length() == next.length()) {
                commands.add(next);
            } else {
                for (int i = parts.size() - 1; i >= 0; i--) {
                    waiting.push(parts.get(i));
                }
            }
        }
        return commands;
    }

    private void note(String command) {
        EncodedList words = EncodedList.of(command, '\t');
        String first = words.text(0);
        if (first.endsWith(PICKER)) {
            boards.put(first.substring(0, first.length() - PICKER.length()), command);
        } else if (first.equals("GlobalProperty")) {
            EncodedList parts = EncodedList.of(words.text(1), ';');
            properties.put(
                    parts.text(1) + (parts.text(3).matches("|Module") ? "" : "\t" + parts.text(3)), parts.text(2));
        } else if (first.equals("PLAYER")) {
            sides.put(words.text(1), words.text(3));
        } else if (first.equals("MutableProperty")) {
            properties.put(words.text(1), words.text(3));
        } else if (first.equals("NOTES") || first.equals("PNOTES")) {
            notes.put(first, lines(command.substring(first.length()).strip()));
        } else if (first.equals("PNOTE")) {
            keep(new Secret(words.text(1), null, lines(words.text(2)), true));
        } else if (first.equals("SNOTE")) {
            keep(new Secret(words.text(2), EncodedValues.name(words.text(1)), lines(words.text(4)), words.flag(3)));
        } else if (first.startsWith("TURN")) {
            turns.put(first, words.text(1));
        } else if (command.startsWith(CHAT)) {
            chat.add(EncodedValues.plain(command.substring(CHAT.length())).strip());
        } else if (!IDLE.matcher(command).matches()) {
            others.add(EncodedValues.cut(EncodedValues.name(first, "?"), 30));
        }
    }

    private void keep(Secret note) {
        secrets.removeIf(old -> old.player.equals(note.player) && Objects.equals(old.title, note.title));
        if (!note.text.isEmpty() && secrets.size() < MOST_SECRETS) {
            secrets.add(note);
        }
    }

    private static String lines(String written) {
        return EncodedValues.plain(
                        String.join("\n", EncodedList.of(written, '|').values()))
                .strip();
    }
}
