package liege.editor.ruledata;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueForm;
import liege.editor.form.ValueInputs;
import liege.editor.session.EditorSession;
import liege.model.ValueType;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import liege.rules.type.TypeFit;

/** The forms of an event: when it happens and what it does on the page, and the rest in the inspector. */
final class EventForms {
    private EventForms() {}

    /** A new event happens at the start of a turn, if the packs have turns. */
    static Map<String, Object> fresh(EditorSession session, String name) {
        Map<String, Object> event = new LinkedHashMap<>(Map.of("name", name));
        event.put(
                "on",
                Stream.of("turn-begins", "turn-started")
                        .filter(id -> hook(session, id).isPresent())
                        .findFirst()
                        .orElse("table-laid"));
        event.put("do", List.of());
        return event;
    }

    private static Optional<DeclaredName> hook(EditorSession session, String id) {
        return session.manual().declared(DeclaredName.Role.HOOK).stream()
                .filter(hook -> hook.id().equals(id.replace('_', '-')))
                .findFirst();
    }

    static String sentence(RuleEntry entry) {
        return entry.session().module().ruleData().events().stream()
                .filter(event -> event.id().equals(entry.thing().id()))
                .map(entry.session().sentences()::event)
                .findFirst()
                .orElse("");
    }

    static void settings(Form form, RuleEntry entry) {
        form.add(entry.field("name", say("Name"), new FieldInput.Line(), null));
        if (entry.get("gives") == null) {
            form.add(entry.field("once", say("Only once"), new FieldInput.Flag(), false));
            form.add(entry.field("optional", say("As a button"), new FieldInput.Flag(), false));
            form.add(new Form.Note(say("An event can be a button only at a moment when a seat chooses what to do.")));
        }
    }

    static Form of(EditorSession session) {
        RuleEntry entry = RuleEntry.selected(session).orElse(null);
        if (entry == null) {
            return new Form(
                    session,
                    "",
                    say("Add an event, such as a storm in winter or an income at the start of each turn."));
        }
        Form form = new Form(session, entry.thing().name(), "");
        String on = Objects.toString(entry.get("on"), "").replace('_', '-');
        Optional<DeclaredName> hook = hook(session, on);
        form.add(new Form.Field(
                "on",
                say("At"),
                hook.map(DeclaredName::description).orElse(""),
                new FieldInput.Pick(moments(entry, on)),
                List.of(on),
                chosen -> move(entry, Objects.toString(chosen))));
        List<Type.Name> names = new ArrayList<>(hook.map(DeclaredName::names).orElse(List.of()));
        Object gives = entry.get("gives");
        if (gives == null) {
            form.add(entry.field("for", say("For"), new FieldInput.Pick(seats(entry, names)), null));
        }
        if (entry.get("for") != null) {
            names.removeIf(name -> name.name().equals("seat"));
            names.add(new Type.Name("seat", Type.SEAT));
        }
        form.add(ValueForm.formula(
                "when",
                say("Only if"),
                names,
                Type.Basic.BOOL,
                entry.get("when"),
                entry.writer("when", say("Only if"))));
        if (gives == null) {
            form.add(ValueForm.effects(
                    "do",
                    say("What happens"),
                    names,
                    entry.get("do"),
                    effects -> entry.writer("do", say("What happens"))
                            .accept(Objects.requireNonNullElse(effects, List.of()))));
        } else {
            FieldInput input = new FieldInput.Ruled(
                    hook.map(DeclaredName::type).filter(TypeFit::known).orElse(Type.Basic.TEXT),
                    null,
                    null,
                    false,
                    true,
                    names);
            form.add(new Form.Field(
                    "gives",
                    say("The answer"),
                    "",
                    input,
                    List.of(gives),
                    answer -> entry.writer("gives", say("The answer")).accept(Objects.requireNonNullElse(answer, ""))));
        }
        return form;
    }

    /** A hook that asks something takes no effects, so it is offered only while the event has none to lose. */
    private static List<PickerOption> moments(RuleEntry entry, String current) {
        List<PickerOption> moments = new ArrayList<>(ValueInputs.hooks(entry.session(), false));
        if (!(entry.get("do") instanceof List<?> effects) || effects.isEmpty()) {
            ValueInputs.hooks(entry.session(), true)
                    .forEach(hook -> moments.add(new PickerOption(hook.id(), say("the question {0}", hook.name()))));
        }
        if (moments.stream().noneMatch(moment -> moment.id().equals(current))) {
            moments.add(
                    0,
                    new PickerOption(
                            current,
                            hook(entry.session(), current).isPresent() ? current : say("{0} (unknown)", current)));
        }
        return moments;
    }

    private static void move(RuleEntry entry, String id) {
        Optional<Type> asked = hook(entry.session(), id).map(DeclaredName::type).filter(TypeFit::known);
        boolean answers = entry.get("gives") != null;
        entry.change(say("At"), file -> {
            entry.put(file, "on", id);
            if (asked.isPresent() && !answers) {
                entry.put(
                        file,
                        "gives",
                        ValueInputs.first(asked.get(), entry.session().manual()));
                Stream.of("do", "for", "once", "optional").forEach(key -> entry.put(file, key, null));
            } else if (asked.isEmpty() && answers) {
                entry.put(file, "do", List.of());
                entry.put(file, "gives", null);
            }
        });
    }

    private static List<PickerOption> seats(RuleEntry entry, List<Type.Name> names) {
        boolean own = names.stream().map(Type.Name::type).anyMatch(List.of(Type.SEAT, Type.PIECE)::contains);
        List<PickerOption> seats = new ArrayList<>(List.of(
                new PickerOption("", own ? say("the seat concerned") : say("no seat in particular")),
                new PickerOption("each", say("each seat"))));
        if (own) {
            seats.add(new PickerOption("enemy", say("the enemy")));
        }
        seats.addAll(PickerOption.of(ValueType.Target.SEAT, entry.session().module()));
        String written = Objects.toString(entry.get("for"), "");
        if (seats.stream().noneMatch(seat -> seat.id().equals(written))) {
            seats.add(new PickerOption(written, written));
        }
        return seats;
    }
}
