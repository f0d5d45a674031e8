package liege.seat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import liege.model.Pose.WorkedOut;
import liege.model.Trait;

/** A command or a button where its menu has it, with the entries of its submenu. */
public record CommandMenu(Trait.Command command, List<CommandMenu> entries) {
    private static final int DEEPEST = 10;

    /** The commands that are not hidden, each in the first submenu that lists it. An empty submenu is left out. */
    public static List<CommandMenu> of(List<Trait.Command> commands, WorkedOut worked) {
        Map<String, Trait.Command> left = new HashMap<>();
        Set<String> within = new HashSet<>();
        for (Trait.Command command : commands) {
            if (!worked.hidden().contains(command.id())) {
                left.put(command.id(), command);
                within.addAll(command.script().menu());
            }
        }
        return take(
                commands.stream()
                        .map(Trait.Command::id)
                        .filter(id -> !within.contains(id))
                        .toList(),
                left,
                0);
    }

    private static List<CommandMenu> take(List<String> ids, Map<String, Trait.Command> left, int depth) {
        return ids.stream()
                .filter(id -> depth < DEEPEST)
                .flatMap(id -> Stream.ofNullable(left.remove(id)))
                .map(command -> new CommandMenu(command, take(command.script().menu(), left, depth + 1)))
                .filter(entry ->
                        entry.entries.isEmpty() == entry.command.script().menu().isEmpty())
                .toList();
    }
}
