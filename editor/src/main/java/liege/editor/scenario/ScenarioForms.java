package liege.editor.scenario;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.scenario.ScenarioFields.Slot;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.engine.PackReference;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Track;
import liege.model.Value;
import liege.rules.check.DeclaredName;
import liege.rules.type.Type;
import org.jspecify.annotations.Nullable;

/** The forms of a scenario itself, of the rules' variables and of the packs' settings under it. */
public final class ScenarioForms {
    static final String STOCK = "stock";
    static final String VARIABLES = "variables";
    static final String PACK = "pack";

    private ScenarioForms() {}

    public static Form of(EditorSession session, ScenarioFile file) {
        if (session.selection() instanceof Selection.Spaces places) {
            return new ScenarioPlaces(session, new ScenarioSetup(file)).places(places.ids());
        } else if (PlacedPiece.isOne(session.selection())) {
            return PlacedPiece.of(new ScenarioSetup(file), session.selection())
                    .map(piece -> piece.form(session))
                    .orElseGet(() -> itself(session, file));
        } else if (session.selection() instanceof Selection.Part part) {
            return switch (part.sort()) {
                case STOCK ->
                    new ScenarioPlaces(session, new ScenarioSetup(file))
                            .stock(part.id())
                            .orElseGet(() -> itself(session, file));
                case VARIABLES -> variables(session, file);
                default -> pack(session, file, part.id());
            };
        }
        return itself(session, file);
    }

    private static Form itself(EditorSession session, ScenarioFile file) {
        Scenario scenario = file.scenario();
        Module module = file.module();
        Form form = new Form(session, scenario.name(), say("Scenario {0}", scenario.id()));
        Form.Writer writer = Form.at(Source.of(file.path()));
        form.field("name", say("Name"), new FieldInput.Line(), scenario.name(), writer);
        form.field("description", say("Description"), new FieldInput.Prose(), scenario.description(), writer);
        List<PickerOption> parents = module.scenarios().stream()
                .filter(other -> other != scenario
                        && !ScenarioFile.ancestors(module, other).contains(scenario))
                .map(other -> new PickerOption(other.id(), other.name()))
                .toList();
        form.field("extends", say("Extends"), FieldInput.Pick.orNone(parents), scenario.parent(), writer);
        if (module.maps().size() > 1) {
            form.field(
                    "main-map",
                    say("Main map"),
                    FieldInput.Pick.orNone(PickerOption.maps(module)),
                    scenario.mainMap(),
                    writer);
        }
        ScenarioFields fields = new ScenarioFields(session, file, form);
        if (!module.options().isEmpty()) {
            form.add(new Form.Heading(say("Options")));
        }
        module.options()
                .forEach(option -> fields.add(
                        option.name(),
                        option.description(),
                        FieldInput.of(option.type(), module),
                        List.of(new Slot(List.of("options", option.id()), option.fallback()))));
        List<Track> tracks = module.tracks();
        if (tracks.stream().anyMatch(track -> !track.perSeat())) {
            form.add(new Form.Heading(say("Tracks")));
        }
        tracks.stream().filter(track -> !track.perSeat()).forEach(track -> marker(fields, track, null, track.name()));
        tracks.stream().filter(Track::perSeat).forEach(track -> {
            form.add(new Form.Heading(track.name()));
            module.seats().forEach(seat -> marker(fields, track, seat.id(), seat.name()));
        });
        form.add(new Form.Note(say("A dot marks what this scenario changes. Empty a field to inherit it again.")));
        return form;
    }

    private static void marker(ScenarioFields fields, Track track, @Nullable String seat, String label) {
        ScenarioFile file = fields.file();
        int inherited = file.step(file.beneath(), track, seat);
        int step = file.step(track, seat);
        fields.add(
                "tracks." + track.id() + (seat == null ? "" : "." + seat),
                label,
                "",
                step != inherited,
                inherited,
                new FieldInput.Whole(track.min(), track.max()),
                List.of(step),
                value -> file.mark(track, seat, value instanceof Integer wanted ? wanted : inherited));
    }

    /** The variables that a scenario can set, by the key that it sets them under. */
    static Map<String, DeclaredName> settable(EditorSession session, ScenarioFile file) {
        PackReference manual = session.manual();
        List<String> written = file.scenario().variables().entries().stream()
                .map(Value.Entry::key)
                .toList();
        Map<String, DeclaredName> variables = new LinkedHashMap<>();
        for (PackReference.Pack pack : manual.inGame()) {
            for (DeclaredName variable : pack.declared(DeclaredName.Role.VAR)) {
                boolean ofNamed = variable.holder() == null || manual.ids().containsKey(variable.holder());
                Type item = variable.type() instanceof Type.ListOf list ? list.item() : variable.type();
                if (ofNamed
                        && !variable.name().startsWith("_")
                        && (!(item instanceof Type.Id id) || manual.ids().containsKey(id.name()))) {
                    boolean shadowed = !pack.id().isEmpty()
                            && manual.declared(DeclaredName.Role.VAR).stream()
                                            .filter(other -> other.name().equals(variable.name()))
                                            .count()
                                    > 1;
                    String full = pack.id() + "." + variable.id();
                    variables.put(spelt(written, shadowed || written.contains(full) ? full : variable.id()), variable);
                }
            }
        }
        return variables;
    }

    /** A key as a file already has it, since the rules take {@code _} and {@code -} alike. */
    private static String spelt(List<String> written, String key) {
        return written.stream()
                .filter(each -> each.replace('_', '-').equals(key))
                .findFirst()
                .orElse(key);
    }

    private static Form variables(EditorSession session, ScenarioFile file) {
        Form form = new Form(session, say("Variables"), say("What the rules start with"));
        ScenarioFields fields = new ScenarioFields(session, file, form);
        Map<String, DeclaredName> variables = settable(session, file);
        variables.forEach((key, variable) -> {
            if (!"space".equals(variable.holder())) {
                ruled(fields, variable, new Slot(List.of("variables", key), null));
            }
        });
        form.add(new Form.Note(
                variables.isEmpty()
                        ? say("The rules have no variables that a scenario can set.")
                        : say("For the variables of spaces, such as control, select the spaces on the map.")));
        return form;
    }

    private static Form pack(EditorSession session, ScenarioFile file, String id) {
        Form form = new Form(session, say("Rule settings"), say("Turn limits, victory and the like"));
        List<PackReference.Pack> packs = session.manual().packs().stream()
                .filter(pack ->
                        pack.used() && !pack.declared(DeclaredName.Role.SETTING).isEmpty())
                .toList();
        if (packs.isEmpty()) {
            form.add(new Form.Note(say("The module uses no pack that has settings.")));
            return form;
        }
        PackReference.Pack pack =
                packs.stream().filter(each -> each.id().equals(id)).findFirst().orElse(packs.get(0));
        form.add(new Form.Field(
                "pack",
                say("Pack"),
                "",
                new FieldInput.Pick(packs.stream()
                        .map(each -> new PickerOption(each.id(), ValueForm.label(each.id())))
                        .toList()),
                List.of(pack.id()),
                chosen -> session.select(new Selection.Part(PACK, String.valueOf(chosen)))));
        ScenarioFields fields = new ScenarioFields(session, file, form);
        for (DeclaredName setting : pack.declared(DeclaredName.Role.SETTING)) {
            String key = spelt(
                    settings(file.module().under(file.scenario()), pack)
                            .map(Value.Entry::key)
                            .toList(),
                    setting.id());
            Object usual = settings(file.module(), pack)
                    .filter(entry -> entry.key().equals(key))
                    .findFirst()
                    .map(entry -> ValueCell.plain(entry.value()))
                    .orElse(null);
            ruled(fields, setting, new Slot(List.of("packs", pack.id(), key), usual));
        }
        return form;
    }

    private static Stream<Value.Entry> settings(Module module, PackReference.Pack pack) {
        return module.packs().stream()
                .filter(use -> use.id().equals(pack.id()))
                .flatMap(use -> use.settings().entries().stream());
    }

    private static void ruled(ScenarioFields fields, DeclaredName declared, Slot slot) {
        FieldInput input = new FieldInput.Ruled(declared.type(), declared.holder(), declared.fallback(), true, false);
        fields.add(ValueForm.label(declared.id()), declared.description(), input, List.of(slot));
    }
}
