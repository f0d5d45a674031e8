package liege.editor;

import static liege.editor.Wording.say;

import java.util.List;
import java.util.Optional;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/** The forms beside a file's text: the module's for its manifest, a scenario's for its file. */
final class ModuleForms {
    private ModuleForms() {}

    static Form of(Session session, String path) {
        if (path.equals(ModuleFiles.MANIFEST)) {
            return about(session);
        }
        Optional<Scenario> scenario = session.module().scenarios().stream()
                .filter(each -> each.source().file().equals(path) && !Layers.isBase(each.source()))
                .findFirst();
        if (scenario.isPresent()) {
            Form form = new Form(
                    session,
                    scenario.get().name(),
                    say("Scenario {0}", scenario.get().id()));
            Form.Writer writer = Form.at(Source.of(path));
            form.field("name", say("Name"), new Input.Line(), scenario.get().name(), writer);
            form.field(
                    "description",
                    say("Description"),
                    new Input.Prose(),
                    scenario.get().description(),
                    writer);
            return form;
        }
        Form form = new Form(session, path.substring(path.lastIndexOf('/') + 1), say("Text file"));
        form.add(new Form.Note(
                Page.byFile(session.module()).containsKey(path)
                        ? say("F4 goes back to the picture or the table, and selects what the caret is on.")
                        : say("Whatever is wrong in the text is underlined, and listed below it.")));
        return form;
    }

    static Form about(Session session) {
        Module module = session.module();
        Source file = Source.of(ModuleFiles.MANIFEST);
        Form form = new Form(session, module.title(), say("Module {0}", module.id()));
        Form.Writer writer = Form.at(file);
        form.field("title", say("Title"), new Input.Line(), module.title(), writer);
        form.field("version", say("Version"), new Input.Line(), module.version(), writer);
        form.field("description", say("Description"), new Input.Prose(), module.description(), writer);
        form.field("credits", say("Credits"), new Input.Prose(), module.credits(), writer);
        List<Option> scenarios = module.scenarios().stream()
                .map(scenario -> new Option(scenario.id(), scenario.name()))
                .toList();
        if (scenarios.size() > 1) {
            form.field(
                    "main-scenario",
                    say("Main scenario"),
                    new Input.Pick(scenarios),
                    scenarios.get(0).id(),
                    writer);
        }
        List<Option> maps = Option.maps(module);
        if (maps.size() > 1) {
            form.field(
                    "main-map",
                    say("Main map"),
                    new Input.Pick(maps),
                    maps.get(0).id(),
                    writer);
        }
        return form;
    }
}
