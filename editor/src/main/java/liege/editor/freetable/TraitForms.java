package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import liege.editor.document.KindSet;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.model.Trait;

/** The forms of a trait and its states, and the rows that lead to them from pieces and cards. */
public final class TraitForms {
    private static final int MOST_LINKS = 8;

    private TraitForms() {}

    static Form of(EditorSession session, TableEntry entry, Trait trait) {
        if (entry.isAmong(TableEntry.COMMANDS)) {
            return new CommandForm(session, trait, TableForms.find(trait.commands(), Trait.Command::id, entry)).form();
        } else if (entry.isAmong(TableEntry.STATES)) {
            return state(session, entry, trait, trait.state(entry.id()).orElseThrow());
        }
        Form form = new Form(session, trait.name(), say("Trait {0}", trait.id()));
        Form.Writer writer = entry.writer();
        form.field("name", say("Name"), new FieldInput.Line(), trait.name(), writer);
        if (trait.kinds().isEmpty()) {
            form.add(new Form.Warning(say("No piece has this trait yet. Tick some under Pieces and cards.")));
        }
        form.flag("fixed", say("Fixed in place"), trait.fixed(), false, writer);
        form.flag("stacks", say("Forms stacks"), trait.stacks(), true, writer);
        form.flag("marks-moves", say("Marks moves"), trait.marksMoves(), false, writer);
        form.flag("trail", say("Leaves a trail"), trait.trail(), false, writer);
        form.flag("cargo", say("Goes with its mat"), trait.automation().cargo(), false, writer);
        form.fields("layer", say("Layer"), new FieldInput.Whole(-1000, 1000), List.of(trait.layer()), 0, writer);
        form.add(new Form.Note(say("A fixed piece cannot be dragged. Higher layers are drawn over lower ones.")));
        new AutomationForms(session, form, entry).trait();
        TableForms.ending(session, form, entry);
        return form;
    }

    private static Form state(EditorSession session, TableEntry entry, Trait trait, Trait.State state) {
        Form form = new Form(session, state.name(), say("State of {0}", trait.name()));
        Form.Writer writer = entry.writer();
        form.field("name", say("Name"), new FieldInput.Line(), state.name(), writer);
        TableForms.range(form, state.min(), state.max(), state.start(), writer);
        form.flag("wrap", say("Wraps round"), state.wrap(), false, writer);
        form.flag("shown", say("Shows a badge"), state.shown(), true, writer);
        if (state.levels().isEmpty()) {
            form.add(new Form.Note(say("Levels give its values names, and pictures that are drawn over the piece.")));
        }
        new LevelRows(session, form, entry, "levels", state.levels()).add(state.min());
        TableForms.ending(session, form, entry);
        return form;
    }

    /** Leads from some kinds of a set, or with none from the whole set, to their commands. */
    public static void links(EditorSession session, Form form, KindSet set, List<Kind> kinds) {
        Set<String> ids = (kinds.isEmpty() ? set.kinds() : kinds)
                .stream().map(Kind::id).collect(Collectors.toCollection(LinkedHashSet::new));
        Map<Boolean, List<Trait>> traits = session.module().table().traits().stream()
                .collect(Collectors.partitioningBy(trait -> !ids.isEmpty()
                        && trait.kinds().stream().filter(ids::contains).count() == ids.size()));
        List<Trait> had = traits.getOrDefault(true, List.of());
        List<Trait> others = traits.getOrDefault(false, List.of());
        form.add(new Form.Heading(say("Free table")));
        had.stream()
                .limit(MOST_LINKS)
                .forEach(trait -> form.add(new Form.Button(
                        "open-trait." + trait.id(),
                        say(
                                "Commands of {0} ({1})",
                                trait.name(), trait.commands().size()),
                        () -> TableEntry.of(trait).open(session))));
        if (!others.isEmpty()) {
            form.add(Form.chooser(
                    "give-trait",
                    say("Give a trait"),
                    others.stream()
                            .map(trait -> new PickerOption(trait.id(), trait.name()))
                            .toList(),
                    id -> others.stream()
                            .filter(trait -> trait.id().equals(id))
                            .forEach(trait -> session.perform(TableEntry.of(trait)
                                    .edit(
                                            say("Give {0}", trait.name()),
                                            text -> MemberChecklist.give(text, set, kinds))))));
        }
        String name = kinds.size() == 1 ? kinds.get(0).name() : set.name();
        Map<String, Object> members = kinds.isEmpty()
                ? Map.of(MemberChecklist.key(set), List.of(set.page().id()))
                : Map.of(MemberChecklist.KINDS, List.copyOf(ids));
        form.add(new Form.Button(
                "new-trait",
                had.isEmpty() ? say("Give commands and keys") : say("Give more commands"),
                () -> TablePart.TRAITS.add(session, name, members)));
    }
}
