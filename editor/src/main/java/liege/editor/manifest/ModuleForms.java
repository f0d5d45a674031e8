package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.List;
import java.util.Optional;
import liege.editor.document.DraftFiles;
import liege.editor.document.LayeredFile;
import liege.editor.document.Page;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Module;
import liege.model.Scenario;
import liege.model.Source;
import liege.yaml.ModuleFiles;

/** The forms beside a file's text: the module's for its manifest, a scenario's for its file. */
public final class ModuleForms {
    private ModuleForms() {}

    public static Form of(EditorSession session, String path) {
        if (path.equals(ModuleFiles.MANIFEST)) {
            return about(session);
        }
        Optional<Scenario> scenario = session.module().scenarios().stream()
                .filter(each -> each.source().file().equals(path) && !LayeredFile.isBase(each.source()))
                .findFirst();
        if (scenario.isPresent()) {
            Form form = new Form(
                    session,
                    scenario.get().name(),
                    say("Scenario {0}", scenario.get().id()));
            Form.Writer writer = Form.at(Source.of(path));
            form.field(
                    "name", say("Name"), new FieldInput.Line(), scenario.get().name(), writer);
            form.field(
                    "description",
                    say("Description"),
                    new FieldInput.Prose(),
                    scenario.get().description(),
                    writer);
            return form;
        }
        Form form = new Form(session, path.substring(path.lastIndexOf('/') + 1), say("Text file"));
        form.add(new Form.Note(
                Page.byFile(session.module()).containsKey(path)
                        ? say("F4 goes back to the picture or the table, and selects what the caret is on.")
                        : DraftFiles.isRulebook(path)
                                ? say(
                                        "Start a heading with ## and an item of a list with a dash. Put **bold** words between asterisks. Players see the rules as they are set while this is empty.")
                                : say("Whatever is wrong in the text is underlined, and listed below it.")));
        return form;
    }

    static Form about(EditorSession session) {
        Module module = session.module();
        Source file = Source.of(ModuleFiles.MANIFEST);
        Form form = new Form(session, module.title(), say("Module {0}", module.id()));
        Form.Writer writer = Form.at(file);
        form.field("title", say("Title"), new FieldInput.Line(), module.title(), writer);
        form.field("version", say("Version"), new FieldInput.Line(), module.version(), writer);
        form.field("description", say("Description"), new FieldInput.Prose(), module.description(), writer);
        form.field("credits", say("Credits"), new FieldInput.Prose(), module.credits(), writer);
        List<PickerOption> scenarios = module.scenarios().stream()
                .map(scenario -> new PickerOption(scenario.id(), scenario.name()))
                .toList();
        offerMain(form, "main-scenario", say("Main scenario"), scenarios, writer);
        offerMain(form, "main-map", say("Main map"), PickerOption.maps(module), writer);
        return form;
    }

    /** A module lists its main scenario and its main map first. */
    private static void offerMain(Form form, String key, String label, List<PickerOption> all, Form.Writer writer) {
        if (all.size() > 1) {
            form.field(key, label, new FieldInput.Pick(all), all.get(0).id(), writer);
        }
    }
}
