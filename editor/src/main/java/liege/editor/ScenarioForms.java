package liege.editor;

import static liege.editor.Wording.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import liege.editor.ScenarioFields.Slot;
import liege.engine.Manual;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Source;
import liege.model.Track;
import liege.model.Value;
import liege.rules.Declared;
import liege.rules.Type;
import org.jspecify.annotations.Nullable;

/** The forms of a scenario itself, of the rules' variables and of the packs' settings under it. */
final class ScenarioForms {
    static final String STOCK = "stock";
    static final String VARIABLES = "variables";
    static final String PACK = "pack";

    private ScenarioForms() {}

    static Form of(Session session, ScenarioFile file) {
        if (session.selection() instanceof Selection.Spaces places) {
            return new ScenarioPlaces(session, new Setup(file)).places(places.ids());
        } else if (PlacedPiece.isOne(session.selection())) {
            return PlacedPiece.of(new Setup(file), session.selection())
                    .map(piece -> piece.form(session))
                    .orElseGet(() -> itself(session, file));
        } else if (session.selection() instanceof Selection.Part part) {
            return switch (part.sort()) {
                case STOCK ->
                    new ScenarioPlaces(session, new Setup(file))
                            .stock(part.id())
                            .orElseGet(() -> itself(session, file));
                case VARIABLES -> variables(session, file);
                default -> pack(session, file, part.id());
            };
        }
        return itself(session, file);
    }

    private static Form itself(Session session, ScenarioFile file) {
        Scenario scenario = file.scenario();
        Module module = file.module();
        Form form = new Form(session, scenario.name(), say("Scenario {0}", scenario.id()));
        Form.Writer writer = Form.at(Source.of(file.path()));
        form.field("name", say("Name"), new Input.Line(), scenario.name(), writer);
        form.field("description", say("Description"), new Input.Prose(), scenario.description(), writer);
        List<Option> parents = module.scenarios().stream()
                .filter(other -> other != scenario
                        && !ScenarioFile.ancestors(module, other).contains(scenario))
                .map(other -> new Option(other.id(), other.name()))
                .toList();
        form.field("extends", say("Extends"), Input.Pick.orNone(parents), scenario.parent(), writer);
        if (module.maps().size() > 1) {
            form.field("main-map", say("Main map"), Input.Pick.orNone(Option.maps(module)), scenario.mainMap(), writer);
        }
        ScenarioFields fields = new ScenarioFields(session, file, form);
        if (!module.options().isEmpty()) {
            form.add(new Form.Heading(say("Options")));
        }
        module.options()
                .forEach(option -> fields.add(
                        option.name(),
                        option.description(),
                        Input.of(option.type(), module),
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
                new Input.Whole(track.min(), track.max()),
                List.of(step),
                value -> file.mark(track, seat, value instanceof Integer wanted ? wanted : inherited));
    }

    /** The variables that a scenario can set, by the key that it sets them under. */
    static Map<String, Declared> settable(Session session, ScenarioFile file) {
        Manual manual = session.manual();
        List<String> written = file.scenario().variables().entries().stream()
                .map(Value.Entry::key)
                .toList();
        Map<String, Declared> variables = new LinkedHashMap<>();
        for (Manual.Pack pack : manual.inUse()) {
            for (Declared variable : pack.declared(Declared.Role.VAR)) {
                boolean ofNamed = variable.holder() == null || manual.ids().containsKey(variable.holder());
                Type item = variable.type() instanceof Type.ListOf list ? list.item() : variable.type();
                if (ofNamed
                        && !variable.name().startsWith("_")
                        && (!(item instanceof Type.Id id) || manual.ids().containsKey(id.name()))) {
                    boolean shadowed = !pack.id().isEmpty()
                            && manual.declared(Declared.Role.VAR).stream()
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

    private static Form variables(Session session, ScenarioFile file) {
        Form form = new Form(session, say("Variables"), say("What the rules start with"));
        ScenarioFields fields = new ScenarioFields(session, file, form);
        Map<String, Declared> variables = settable(session, file);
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

    private static Form pack(Session session, ScenarioFile file, String id) {
        Form form = new Form(session, say("Rule settings"), say("Turn limits, victory and the like"));
        List<Manual.Pack> packs = session.manual().packs().stream()
                .filter(pack ->
                        pack.used() && !pack.declared(Declared.Role.SETTING).isEmpty())
                .toList();
        if (packs.isEmpty()) {
            form.add(new Form.Note(say("The module uses no pack that has settings.")));
            return form;
        }
        Manual.Pack pack =
                packs.stream().filter(each -> each.id().equals(id)).findFirst().orElse(packs.get(0));
        form.add(new Form.Field(
                "pack",
                say("Pack"),
                "",
                new Input.Pick(packs.stream()
                        .map(each -> new Option(each.id(), ValueForm.label(each.id())))
                        .toList()),
                List.of(pack.id()),
                chosen -> session.select(new Selection.Part(PACK, String.valueOf(chosen)))));
        ScenarioFields fields = new ScenarioFields(session, file, form);
        for (Declared setting : pack.declared(Declared.Role.SETTING)) {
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

    private static Stream<Value.Entry> settings(Module module, Manual.Pack pack) {
        return module.packs().stream()
                .filter(use -> use.id().equals(pack.id()))
                .flatMap(use -> use.settings().entries().stream());
    }

    private static void ruled(ScenarioFields fields, Declared declared, Slot slot) {
        Input input = new Input.Ruled(declared.type(), declared.holder(), declared.fallback(), true);
        fields.add(ValueForm.label(declared.id()), declared.description(), input, List.of(slot));
    }
}
