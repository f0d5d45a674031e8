package liege.editor;

import static liege.editor.Wording.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.model.Handling;
import liege.model.Module;
import liege.model.Trait;

/** A command that most games want, with the key that it usually has. */
record ReadyCommand(String name, String key, String step) {
    static List<ReadyCommand> all(Module module, Trait trait) {
        int turn = new Steps(module, trait).turn();
        List<ReadyCommand> all = new ArrayList<>(List.of(
                new ReadyCommand(say("Flip"), "F", "flip"),
                new ReadyCommand(say("Rotate right"), "R", "rotate " + turn),
                new ReadyCommand(say("Rotate left"), "shift R", "rotate -" + turn),
                new ReadyCommand(say("Hide or reveal"), "T", "turn-over"),
                new ReadyCommand(say("Write a label"), "L", "label"),
                new ReadyCommand(say("Mark or unmark"), "K", "toggle-mark"),
                new ReadyCommand(say("Clone"), "C", "clone"),
                new ReadyCommand(say("Take into my hand"), "H", "send my.hand"),
                new ReadyCommand(say("Discard"), "D", "discard"),
                new ReadyCommand(say("Return"), "backspace", "return"),
                new ReadyCommand(say("Delete"), "delete", "delete")));
        for (Trait.State state : trait.states()) {
            all.add(new ReadyCommand(state.name() + " +1", "", "step " + state.id() + " 1"));
            all.add(new ReadyCommand(state.name() + " -1", "", "step " + state.id() + " -1"));
        }
        all.removeIf(ready -> trait.commands().stream()
                .anyMatch(command -> command.steps().stream()
                        .map(Handling::toString)
                        .toList()
                        .equals(List.of(ready.step))));
        return all;
    }

    /** Gives it to a trait, without its key if those pieces have that one already. */
    void add(Session session, Trait trait) {
        Map<String, Object> keys = new LinkedHashMap<>();
        if (!key.isEmpty()
                && KeyClashes.rivals(session.module().table(), trait, "", key).isEmpty()) {
            keys.put("key", key);
        }
        keys.put(Steps.KEY, step);
        add(session, trait, name, keys);
    }

    /** Its id is not that of any command that the pieces have, which it would replace. */
    static void add(Session session, Trait trait, String name, Map<String, Object> keys) {
        Stream<String> taken = Stream.concat(
                        Stream.of(trait), KeyClashes.sharing(session.module().table(), trait))
                .flatMap(each -> each.commands().stream())
                .map(Trait.Command::id);
        TableEntry.of(trait).under(TableEntry.COMMANDS).add(session, name, taken, keys);
    }
}
