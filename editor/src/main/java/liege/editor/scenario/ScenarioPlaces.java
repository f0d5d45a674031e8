package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.form.ValueInputs;
import liege.editor.pieces.KindForms;
import liege.editor.scenario.ScenarioFields.Slot;
import liege.editor.session.EditorSession;
import liege.graph.Landings;
import liege.model.Attribute;
import liege.model.Face;
import liege.model.Kind;
import liege.model.Placement;
import liege.model.Pose;
import liege.rules.check.DeclaredName;
import liege.yaml.Uneditable;
import org.jspecify.annotations.Nullable;

/** The forms of places, and of a piece or a card, under a scenario. */
record ScenarioPlaces(EditorSession session, ScenarioSetup setup) {
    /** A longer stack is changed on the map. */
    private static final int MOST_LISTED = 40;

    /** Places one of a stock, or says why not. */
    static void put(EditorSession session, ScenarioSetup setup, String stock, Landings.Landing place) {
        try {
            setup.stock().stream()
                    .filter(each -> each.key().equals(stock))
                    .findFirst()
                    .ifPresent(found -> session.perform(setup.add(found, place)));
        } catch (Uneditable e) {
            session.refuse(Objects.toString(e.getMessage()));
        }
    }

    Optional<Form> stock(String key) {
        return setup.stock().stream()
                .filter(stock -> stock.key().equals(key))
                .findFirst()
                .map(stock -> {
                    Kind usual = setup.file().module().kinds().stream()
                            .filter(kind -> kind.id().equals(stock.kind().id()))
                            .findFirst()
                            .orElseThrow();
                    Form form = new Form(
                            session,
                            stock.kind().name(),
                            say(
                                    "{0} of {1} left to place",
                                    stock.left(), stock.kind().count()));
                    form.add(new Form.Counters(session.painter(setup.module()), List.of(stock.look())));
                    form.add(Form.chooser(
                            "put-on",
                            say("Put on"),
                            setup.places(session.words()),
                            place -> put(session, setup, key, setup.into(place))));
                    form.add(new Form.Heading(say("In this scenario")));
                    ScenarioFields fields = new ScenarioFields(session, setup.file(), form);
                    fields.add(
                            say("Count"),
                            say("With 0 it is left out of the game."),
                            KindForms.COUNT,
                            List.of(new Slot(List.of(stock.set().key(), usual.id(), "count"), usual.count())));
                    fields.attributes(stock.set().subject(), stock.set().key(), Map.of(usual.id(), usual.attributes()));
                    return form;
                });
    }

    Form places(Set<String> ids) {
        String first = ids.iterator().next();
        String name = setup.places(session.words()).stream()
                .filter(place -> place.id().equals(first))
                .map(PickerOption::name)
                .findFirst()
                .orElse(first);
        boolean own = !setup.isInherited(first) || setup.file().own(List.of("setup", first)) != null;
        Form form = ids.size() > 1
                ? new Form(session, say("{0} places", ids.size()), say("A change applies to all of them"))
                : new Form(
                        session,
                        name,
                        own
                                ? say("Set up by this scenario")
                                : setup.at(first).isEmpty() ? say("Empty") : say("Inherited"));
        if (ids.size() == 1) {
            stack(form, first);
        }
        Map<String, Map<String, Object>> spaces = new LinkedHashMap<>();
        setup.file().module().spaces().stream()
                .filter(space -> ids.contains(space.id()))
                .forEach(space -> spaces.put(space.id(), space.attributes()));
        if (!spaces.isEmpty()) {
            form.add(new Form.Heading(say("In this scenario")));
            ScenarioFields fields = new ScenarioFields(session, setup.file(), form);
            ScenarioForms.settable(session, setup.file()).forEach((key, variable) -> {
                if ("space".equals(variable.holder())) {
                    variable(fields, key, variable, spaces.keySet());
                }
            });
            fields.attributes(Attribute.Subject.SPACES, "spaces", spaces);
        }
        if (!Collections.disjoint(ids, setup.filled())) {
            form.add(new Form.Button(
                    "empty-places", say("Take the pieces away"), () -> session.perform(setup.empty(ids))));
        }
        return form;
    }

    private void stack(Form form, String place) {
        List<Placement> stack = setup.at(place);
        for (int i = stack.size() - 1; i >= Math.max(0, stack.size() - MOST_LISTED); i--) {
            int index = i;
            Placement placed = stack.get(i);
            List<String> faces = setup.kind(placed.kind()).stream()
                    .flatMap(kind -> kind.faces().stream())
                    .map(Face::id)
                    .toList();
            List<PickerOption> choices = new ArrayList<>();
            faces.forEach(face -> choices.add(new PickerOption(face, faces.size() == 1 ? say("Here") : face)));
            choices.add(new PickerOption("", say("Take away")));
            form.custom(
                    "placed." + i,
                    setup.name(placed),
                    new FieldInput.Pick(choices),
                    List.of(Objects.toString(placed.face(), choices.get(0).id())),
                    face -> face == null
                            ? setup.move(place, index, null)
                            : setup.turn(place, index, face.equals(faces.get(0)) ? null : face.toString()));
        }
        List<PickerOption> left = setup.stock().stream()
                .filter(stock -> stock.left() > 0)
                .map(stock -> new PickerOption(
                        stock.key(),
                        stock.kind().name() + (stock.set().owners().size() > 1 ? " (" + stock.owner() + ")" : "")))
                .toList();
        form.add(Form.chooser("add-piece", say("Add"), left, stock -> put(session, setup, stock, setup.into(place))));
        if (!stack.isEmpty()
                && (setup.isFree()
                        || stack.stream().anyMatch(placed -> !placed.pose().equals(Pose.PLAIN)))) {
            form.add(Form.chooser(
                    "choose-piece",
                    say("Select"),
                    IntStream.range(0, stack.size())
                            .mapToObj(i -> new PickerOption(String.valueOf(i), setup.name(stack.get(i))))
                            .toList(),
                    index -> session.select(new PlacedPiece(setup, place, Integer.parseInt(index)).selection())));
        }
    }

    /** A scenario gives a variable whole, so a change to some spaces carries the others' inherited values along. */
    private void variable(ScenarioFields fields, String key, DeclaredName variable, Set<String> spaces) {
        Slot slot = new Slot(List.of("variables", key), null);
        Map<String, Object> now = bySpace(fields.value(slot));
        Map<String, Object> inherited = bySpace(fields.inherited(slot));
        Object fallback = ValueCell.plain(variable.fallback());
        FieldInput input = ValueInputs.of(variable.type(), fallback, session)
                .orElse(new FieldInput.Ruled(variable.type(), null, fallback, false, false));
        String label = ValueForm.label(variable.id());
        boolean changed = spaces.stream().anyMatch(space -> !Objects.equals(now.get(space), inherited.get(space)));
        Object usual = input instanceof FieldInput.Pick ? null : fallback;
        List<?> values = spaces.stream()
                .map(space -> FieldInput.typed(input, now.containsKey(space) ? now.get(space) : usual))
                .toList();
        fields.add(
                "variables." + key,
                label,
                variable.description(),
                changed,
                spaces.size() > 1 ? null : inherited.get(spaces.iterator().next()),
                input,
                values,
                value -> {
                    Map<String, Object> all = new LinkedHashMap<>(now);
                    spaces.forEach(
                            space -> all.compute(space, (same, old) -> Objects.equals(value, fallback) ? null : value));
                    return new ChangeScenario(
                            Form.change(label),
                            setup.file(),
                            Collections.singletonMap(slot.keys(), all.equals(inherited) ? null : all));
                });
    }

    private Map<String, Object> bySpace(@Nullable Object written) {
        Map<String, Object> values = new LinkedHashMap<>();
        if (written instanceof Map<?, ?> entries) {
            entries.forEach((space, value) -> values.put(space.toString(), value));
        } else if (written != null) {
            setup.module().spaces().forEach(space -> values.put(space.id(), written));
        }
        return values;
    }
}
