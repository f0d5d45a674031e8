package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.KeyChange;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Handling;
import liege.model.Trait;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** The form of one command of a trait: its name, its key and its steps. */
record CommandForm(EditorSession session, Trait trait, Trait.Command command) {
    private static final FieldInput NUMBER = new FieldInput.Whole(-999_999_999, 999_999_999);

    Form form() {
        TableEntry entry = entry();
        Form form = new Form(session, command.name(), say("Command of {0}", trait.name()));
        form.field("name", say("Name"), new FieldInput.Line(), command.name(), entry.writer());
        form.field("key", say("Key"), new FieldInput.Key(), command.key(), entry.writer());
        KeyClashes.warn(
                form, command.key(), KeyClashes.rivals(session.module().table(), trait, command.id(), command.key()));
        AutomationForms automation = new AutomationForms(session, form, entry);
        if (command.script().effects() != null
                || new TableText(session.document().draft(), entry)
                        .items(CommandSteps.KEY).stream().anyMatch(Map.class::isInstance)) {
            automation.effects();
        } else {
            steps(form, automation);
        }
        automation.conditions(trait.commands());
        TableForms.ending(session, form, entry);
        return form;
    }

    private void steps(Form form, AutomationForms automation) {
        TableEntry entry = entry();
        // The model leaves out a step that has an error, and that is the one to be mended.
        List<String> written = new TableText(session.document().draft(), entry).words(CommandSteps.KEY);
        for (int i = 0; i < written.size(); i++) {
            step(form, i, written.get(i));
        }
        if (written.isEmpty()) {
            form.add(new Form.Note(say("It does nothing yet. Choose its first step.")));
        }
        if (!written.isEmpty()) {
            form.add(new Form.Heading(say("Then")));
        }
        form.add(Form.chooser(
                "add-step",
                say("Add a step"),
                CommandSteps.verbs(),
                verb -> session.perform(
                        entry.edit(say("Add a step"), text -> text.addItem(CommandSteps.KEY, start(verb, null))))));
        if (!written.isEmpty()) {
            form.add(new Form.Button(
                    "use-effects",
                    say("Add conditions, loops and effects"),
                    () -> session.perform(entry.writer()
                            .edit(
                                    Form.change(command.name()),
                                    KeyChange.of(CommandSteps.KEY, automation.asEffects())))));
        }
    }

    private TableEntry entry() {
        return TableEntry.of(trait, command);
    }

    private CommandSteps steps() {
        return new CommandSteps(session.module(), trait);
    }

    private String start(String verb, @Nullable Handling earlier) {
        return steps().start(Handling.Verb.of(verb).orElseThrow(), earlier).toString();
    }

    private void step(Form form, int index, String written) {
        List<String> words = List.of(written.strip().split("\\s+", -1));
        Handling step = Handling.Verb.of(words.get(0))
                .flatMap(verb -> Handling.of(verb, words.subList(1, words.size())))
                .orElse(null);
        String id = "step." + index;
        form.add(TableForms.item(session, entry(), CommandSteps.KEY, index, id, say("Step {0}", index + 1)));
        form.custom(
                id,
                say("Does"),
                new FieldInput.Pick(step == null ? with(CommandSteps.verbs(), written) : CommandSteps.verbs()),
                List.of(step == null ? written : step.verb().word()),
                verb -> entry().edit(
                                say("Change a step"),
                                text -> text.setItem(CommandSteps.KEY, index, start(String.valueOf(verb), step))));
        if (step == null) {
            form.add(new Form.Warning(say("This step cannot be understood. Choose what it does.")));
            return;
        }
        for (Handling.Slot slot : step.verb().slots()) {
            FieldInput input = input(step, slot);
            Object value = step.word(slot)
                    .<Object>map(word -> input instanceof FieldInput.Spot ? input.parse(word) : word)
                    .orElse(null);
            form.custom(
                    id + "." + slot.name().toLowerCase(Locale.ROOT),
                    CommandSteps.label(step.verb(), slot),
                    input,
                    Collections.singletonList(value),
                    given -> entry().edit(
                                    say("Change a step"), text -> fill(text, index, step, slot, input.format(given))));
        }
        if (step.verb() == Handling.Verb.LABEL) {
            form.add(new Form.Note(say("Leave the text empty to ask the player for it.")));
        }
    }

    /** The other blanks are taken from the file, which may be ahead of the form. */
    private static void fill(TableText text, int index, Handling shown, Handling.Slot slot, String given) {
        Handling.Verb verb = shown.verb();
        List<String> words = text.words(CommandSteps.KEY).stream()
                .skip(index)
                .limit(1)
                .filter(now -> slot != Handling.Slot.TEXT && now.startsWith(verb.word() + " "))
                .flatMap(now -> Stream.of(now.strip().split("\\s+")).skip(1))
                .collect(Collectors.toCollection(ArrayList::new));
        int at = Math.min(verb.slots().indexOf(slot), words.size());
        words.subList(at, Math.min(at + 1, words.size())).clear();
        if (!given.isEmpty()) {
            words.add(at, slot == Handling.Slot.POINT ? given.replace(" ", "") : given);
        }
        Handling step = Handling.of(verb, words)
                .orElseThrow(() -> new Uneditable(say("{0} cannot be left empty.", CommandSteps.label(verb, slot))));
        text.setItem(CommandSteps.KEY, index, step.toString());
    }

    private FieldInput input(Handling step, Handling.Slot slot) {
        String now = step.word(slot).orElse("");
        return switch (slot) {
            case NUMBER -> step.verb() == Handling.Verb.SET ? level(step) : NUMBER;
            case POINT -> new FieldInput.Spot();
            case TEXT -> new FieldInput.Line();
            case MAP -> optional(say("The one that it is on"), slot, now);
            case DECK -> optional(say("Its own deck or supply"), slot, now);
            default -> new FieldInput.Pick(with(steps().options(slot), now));
        };
    }

    private FieldInput optional(String unsaid, Handling.Slot slot, String now) {
        return new FieldInput.Pick(with(
                Stream.concat(Stream.of(new PickerOption("", unsaid)), steps().options(slot).stream())
                        .toList(),
                now));
    }

    private FieldInput level(Handling step) {
        return steps().states().stream()
                .filter(state -> state.id().equals(step.words().get(0)))
                .findFirst()
                .flatMap(CommandSteps::values)
                .<FieldInput>map(
                        values -> new FieldInput.Pick(with(values, step.words().get(1))))
                .orElse(NUMBER);
    }

    /** What is written shows, even if it is not on offer. */
    private static List<PickerOption> with(List<PickerOption> options, String id) {
        return options.stream().anyMatch(option -> option.id().equals(id))
                ? options
                : Stream.concat(Stream.of(new PickerOption(id, id)), options.stream())
                        .toList();
    }
}
