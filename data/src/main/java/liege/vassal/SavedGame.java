package liege.vassal;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import liege.yaml.Limits;

/**
 * What a stored set-up holds.
 *
 * @param pieces each with its place on a map, from the bottom up; those in decks are with their decks
 * @param boards each map's board command, by the map's name
 * @param sides each player's side, by the player's password
 * @param notes those that are for all to read
 * @param others the first word of each command that says something else
 */
record SavedGame(
        List<Lying> pieces,
        List<Pile> decks,
        Map<String, String> boards,
        Map<String, String> properties,
        Map<String, String> sides,
        List<String> notes,
        List<String> others) {
    /** Each level of commands copies those within it, and a real save has a few levels. */
    private static final long MOST_COPIES = 10;

    private static final long SPARE_WORK = 100L * Limits.MEGABYTE;
    private static final char ESCAPE = 0x1b;
    private static final String PICKER = "BoardPicker";

    /** Commands that hold nothing of a position, and a turn marker that nobody has touched. */
    private static final Pattern IDLE = Pattern.compile(
            "(?s)|begin_save|end_save|SETUP_STACK.*|SGKC.*|COND.*|ALERT.*|CHAT.*|EXT\t.*|TURN[^\t]*\t0\\|[01];0;[^|]*");

    /** Positions are in map pixels. */
    record Lying(List<TraitUse> uses, String map, int x, int y) {}

    record Pile(String name, String map, int x, int y, List<List<TraitUse>> cards) {}

    /** @param definitions shared by a module's set-ups, which repeat the same traits many times */
    static SavedGame parse(String text, String where, PieceDefinition definitions) throws IOException {
        SavedGame game = new SavedGame(
                new ArrayList<>(),
                new ArrayList<>(),
                new HashMap<>(),
                new HashMap<>(),
                new HashMap<>(),
                new ArrayList<>(),
                new ArrayList<>());
        Map<String, EncodedList> things = new LinkedHashMap<>();
        List<String> commands = commands(text, where);
        if (!commands.contains("begin_save") && commands.stream().noneMatch(command -> command.startsWith("+/"))) {
            throw new IOException("it holds no saved game");
        }
        for (String command : commands) {
            if (command.startsWith("+/")) {
                EncodedList parts = EncodedList.of(command, '/');
                things.put(things.containsKey(parts.text(1)) ? "/" + things.size() : parts.text(1), parts);
            } else {
                game.note(command);
            }
        }
        game.arrange(things, where, definitions);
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
            properties.put(parts.text(1), parts.text(2));
        } else if (first.equals("PLAYER")) {
            sides.put(words.text(1), words.text(3));
        } else if (first.equals("NOTES") || first.equals("PNOTES")) {
            notes.add(EncodedValues.plain(String.join(
                            "\n",
                            EncodedList.of(command.substring(first.length()).strip(), '|')
                                    .values()))
                    .strip());
        } else if (!IDLE.matcher(command).matches()) {
            others.add(EncodedValues.cut(EncodedValues.name(first, "?"), 30));
        }
    }

    private void arrange(Map<String, EncodedList> things, String where, PieceDefinition definitions) {
        Map<String, List<TraitUse>> unplaced = new HashMap<>();
        Set<String> held = new HashSet<>();
        String place = "set-up " + where;
        things.forEach((id, parts) -> {
            if (isHolder(parts)) {
                held.addAll(members(parts));
            } else {
                unplaced.put(id, definitions.read(parts.text(2), parts.text(3), "", place));
            }
        });
        things.forEach((id, parts) -> {
            if (isHolder(parts)) {
                EncodedList at = EncodedList.of(parts.text(3), ';');
                List<List<TraitUse>> members = members(parts).stream()
                        .map(unplaced::remove)
                        .filter(Objects::nonNull)
                        .toList();
                if (parts.text(2).startsWith("deck;")) {
                    decks.add(new Pile(
                            EncodedList.of(parts.text(2), ';').text(13),
                            at.text(0),
                            at.number(1, 0),
                            at.number(2, 0),
                            members));
                } else {
                    members.forEach(uses -> lay(uses, at));
                }
            } else if (!held.contains(id)) {
                List<TraitUse> uses = Objects.requireNonNull(unplaced.get(id));
                lay(uses, uses.get(uses.size() - 1).states());
            }
        });
    }

    private void lay(List<TraitUse> uses, EncodedList at) {
        pieces.add(new Lying(uses, at.text(0), at.number(1, 0), at.number(2, 0)));
    }

    private static boolean isHolder(EncodedList parts) {
        return parts.text(2).equals("stack") || parts.text(2).startsWith("deck;");
    }

    private static List<String> members(EncodedList holder) {
        EncodedList state = EncodedList.of(holder.text(3), ';');
        return holder.text(2).equals("stack")
                ? state.values().stream().skip(3).toList()
                : EncodedList.array(state.text(4));
    }
}
