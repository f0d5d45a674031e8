package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import liege.editor.form.Form;
import liege.editor.form.KeyControl;
import liege.model.Table;
import liege.model.Trait;

/** Finds the commands that a piece has under one key. */
final class KeyClashes {
    private KeyClashes() {}

    /** The other traits that some of a trait's pieces have. */
    static Stream<Trait> sharing(Table table, Trait trait) {
        Set<String> members = Set.copyOf(trait.kinds());
        return table.traits().stream()
                .filter(other ->
                        !other.id().equals(trait.id()) && other.kinds().stream().anyMatch(members::contains));
    }

    /** What else has a key, for the pieces of a trait. A command is no rival of one with its id, as it replaces that. */
    static List<String> rivals(Table table, Trait trait, String command, String key) {
        Predicate<Trait.Command> rival =
                other -> other.key().equals(key) && !other.id().equals(command);
        return key.isEmpty()
                ? List.of()
                : Stream.of(
                                trait.commands().stream().filter(rival).map(Trait.Command::name),
                                sharing(table, trait)
                                        .flatMap(other -> other.commands().stream()
                                                .filter(rival)
                                                .map(each -> each.name() + " (" + other.name() + ")")),
                                table.dice().stream()
                                        .filter(dice -> dice.key().equals(key))
                                        .map(Table.Dice::name))
                        .flatMap(names -> names)
                        .toList();
    }

    /** What else has the key of some dice, which can be pressed over any piece. */
    static List<String> rivals(Table table, Table.Dice dice) {
        return dice.key().isEmpty()
                ? List.of()
                : Stream.concat(
                                table.dice().stream()
                                        .filter(other -> !other.id().equals(dice.id())
                                                && other.key().equals(dice.key()))
                                        .map(Table.Dice::name),
                                table.traits().stream()
                                        .flatMap(trait -> trait.commands().stream())
                                        .filter(command -> command.key().equals(dice.key()))
                                        .map(Trait.Command::name))
                        .distinct()
                        .toList();
    }

    static void warn(Form form, String key, List<String> others) {
        // The player keeps that one key for itself.
        List<String> rivals = key.equals("ctrl Z") ? List.of(say("Undo")) : others;
        if (!rivals.isEmpty()) {
            form.add(new Form.Warning(
                    say("{0} is also the key of {1}.", KeyControl.shown(key), TableForms.some(rivals))));
        }
    }
}
