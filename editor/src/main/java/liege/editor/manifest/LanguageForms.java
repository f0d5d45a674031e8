package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.ManifestText;
import liege.editor.form.FieldInput;
import liege.editor.form.Form;
import liege.editor.form.PickerOption;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.session.Selection;
import liege.model.Module;
import liege.ui.Dialogs;

/** Adds, removes and chooses the module's languages. */
public final class LanguageForms {
    private LanguageForms() {}

    /** The language being translated into, if the module has a second. */
    static Optional<String> target(EditorSession session) {
        List<String> others = session.module().languages().stream().skip(1).toList();
        return others.stream()
                .filter(language -> session.selection().equals(selection(language)))
                .findFirst()
                .or(() -> others.stream().findFirst());
    }

    static Selection selection(String language) {
        return new Selection.Entry(List.of("languages", language));
    }

    public static PickerOption option(String language) {
        String name = Locale.forLanguageTag(language).getDisplayName();
        return new PickerOption(language, name.isEmpty() ? language : ValueForm.label(name));
    }

    /** The languages that the module does not have yet, by name. */
    static List<PickerOption> others(Module module) {
        return Stream.of(Locale.getISOLanguages())
                .filter(code -> !module.languages().contains(code)
                        && !List.of("iw", "ji", "in").contains(code))
                .map(LanguageForms::option)
                .sorted(Comparator.comparing(PickerOption::name, java.text.Collator.getInstance()))
                .toList();
    }

    static void add(EditorSession session, String language) {
        List<String> languages = new ArrayList<>(session.module().languages());
        languages.add(language);
        if (session.perform(
                ManifestText.edit(say("Add {0}", option(language)), text -> text.set("languages", languages)))) {
            session.select(selection(language));
        }
    }

    static Form of(EditorSession session) {
        List<String> languages = session.module().languages();
        Form form = new Form(session, say("Languages"), String.join(", ", languages));
        List<PickerOption> firsts = Stream.concat(
                        Stream.of(option(languages.get(0))), others(session.module()).stream())
                .toList();
        form.custom(
                "first-language", say("Written in"), new FieldInput.Pick(firsts), List.of(languages.get(0)), first -> {
                    List<Object> changed = new ArrayList<>(languages);
                    changed.set(0, Objects.toString(first));
                    return ManifestText.edit(Form.change(say("Languages")), text -> text.set("languages", changed));
                });
        form.add(new Form.Note(say(
                "Keep whatever stands in {braces} as it is. The shared packs bring their own English and Spanish.")));
        target(session)
                .ifPresent(language -> form.add(new Form.Button(
                        "remove-language",
                        say("Remove {0}", option(language)) + "…",
                        () -> remove(session, language))));
        return form;
    }

    private static void remove(EditorSession session, String language) {
        String title = say("Remove {0}", option(language));
        String file = TranslationTexts.file(language);
        List<String> left = session.module().languages().stream()
                .filter(each -> !each.equals(language))
                .toList();
        if (Dialogs.choose(session.window(), title, say("Delete the file {0}?", file), say("Delete")) == 0) {
            session.perform(new Edit() {
                @Override
                public String name() {
                    return title;
                }

                @Override
                public void write(DraftFiles draft) {
                    new ManifestText(draft).set("languages", left);
                    draft.delete(file);
                }
            });
        }
    }
}
