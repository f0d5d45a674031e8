package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.session.EditorSession;
import liege.model.Handling;
import liege.model.Module;
import liege.model.Trait;

/** A command that most games want, with the key that it usually has. */
record CommandPreset(String name, String key, String step) {
    static List<CommandPreset> all(Module module, Trait trait) {
        int turn = new CommandSteps(module, trait).turn();
        List<CommandPreset> all = new ArrayList<>(List.of(
                new CommandPreset(say("Flip"), "F", "flip"),
                new CommandPreset(say("Rotate right"), "R", "rotate " + turn),
                new CommandPreset(say("Rotate left"), "shift R", "rotate -" + turn),
                new CommandPreset(say("Hide or reveal"), "T", "turn-over"),
                new CommandPreset(say("Write a label"), "L", "label"),
                new CommandPreset(say("Mark or unmark"), "K", "toggle-mark"),
                new CommandPreset(say("Clone"), "C", "clone"),
                new CommandPreset(say("Take into my hand"), "H", "send my.hand"),
                new CommandPreset(say("Discard"), "D", "discard"),
                new CommandPreset(say("Return"), "backspace", "return"),
                new CommandPreset(say("Delete"), "delete", "delete")));
        for (Trait.State state : trait.states()) {
            all.add(new CommandPreset(state.name() + " +1", "", "step " + state.id() + " 1"));
            all.add(new CommandPreset(state.name() + " -1", "", "step " + state.id() + " -1"));
        }
        all.removeIf(ready -> trait.commands().stream()
                .anyMatch(command -> command.steps().stream()
                        .map(Handling::toString)
                        .toList()
                        .equals(List.of(ready.step))));
        return all;
    }

    /** Gives it to a trait, without its key if those pieces have that one already. */
    void add(EditorSession session, Trait trait) {
        Map<String, Object> keys = new LinkedHashMap<>();
        if (!key.isEmpty()
                && KeyClashes.rivals(session.module().table(), trait, "", key).isEmpty()) {
            keys.put("key", key);
        }
        keys.put(CommandSteps.KEY, step);
        add(session, trait, name, keys);
    }

    /** Its id is not that of any command that the pieces have, which it would replace. */
    static void add(EditorSession session, Trait trait, String name, Map<String, Object> keys) {
        Stream<String> taken = Stream.concat(
                        Stream.of(trait), KeyClashes.sharing(session.module().table(), trait))
                .flatMap(each -> each.commands().stream())
                .map(Trait.Command::id);
        TableEntry.of(trait).under(TableEntry.COMMANDS).add(session, name, taken, keys);
    }
}
