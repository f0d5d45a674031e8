package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import liege.editor.document.AttributeTypes;
import liege.editor.document.Edit;
import liege.editor.document.ManifestText;
import liege.editor.document.NamedThing;
import liege.editor.form.ValueCell;
import liege.editor.form.ValueForm;
import liege.editor.session.EditorSession;
import liege.editor.widget.BulletList;
import liege.engine.PackReference;
import liege.model.Module;
import liege.rules.check.DeclaredName;
import liege.ui.Dialogs;

/** Switches a pack on with those that it needs, off with those that need it, or in the place of others, as one step. */
record PackSwitch(EditorSession session) {
    void turn(String id, boolean on) {
        session.finishTyping();
        if (on) {
            on(id);
        } else {
            off(id);
        }
    }

    private void on(String id) {
        List<String> rivals = PackSwap.rivals(session.manual(), id);
        if (!rivals.isEmpty()) {
            swap(id, rivals);
            return;
        }
        List<PackReference.Pack> packs = PackSwap.withNeeds(session.manual(), List.of(id));
        String title = say("Switch on {0}", ValueForm.label(id));
        Map<List<String>, Object> missing = undeclared(session.module(), packs);
        String question = BulletList.of(
                say("These rules read attributes that the module does not declare yet:"),
                missing.keySet().stream()
                        .map(path -> AttributeTypes.subject(path.get(1)) + ": " + path.get(2))
                        .toList());
        int answer = missing.isEmpty()
                ? 1
                : Dialogs.choose(session.window(), title, question.strip(), say("Declare them"), say("Leave them out"));
        boolean done = answer >= 0
                && session.perform(ManifestText.edit(title, text -> {
                    if (answer == 0) {
                        missing.forEach(text::add);
                    }
                    packs.forEach(pack -> text.add(List.of("packs", pack.id()), Map.of()));
                }));
        if (done && packs.size() > 1) {
            session.tell(say(
                    "Switched on too, since it needs them: {0}",
                    labels(packs.stream().map(PackReference.Pack::id), id)));
        }
    }

    /** Puts a pack in the place of some others, after saying what goes and what comes. */
    void swap(String id, List<String> replaced) {
        session.finishTyping();
        PackSwap swap = PackSwap.of(session.manual(), id, replaced);
        Edit edit = swap.edit(session.module(), session.document().draft().files());
        String question = say("Switched off, with their settings: {0}", labels(swap.going().stream(), ""))
                + "\n"
                + say("Switched on: {0}", labels(swap.coming().stream().map(PackReference.Pack::id), ""));
        if (Dialogs.choose(session.window(), edit.name(), question, say("Swap")) == 0 && session.perform(edit)) {
            session.tell(say("Swapped. Undo brings the old rules back, with their settings."));
        }
    }

    private void off(String id) {
        Set<String> going = PackSwap.withDependants(session.manual(), List.of(id));
        String title = say("Switch off {0}", ValueForm.label(id));
        String question = say("These packs need it, and are switched off too: {0}", labels(going.stream(), id));
        if ((going.size() == 1 || Dialogs.choose(session.window(), title, question, say("Switch off")) == 0)
                && session.perform(ManifestText.edit(
                        title,
                        text -> going.forEach(pack -> text.remove(List.of("packs", pack), ValueForm.label(pack)))))) {
            session.tell(say("Switched off. Undo brings its settings back."));
        }
    }

    private static String labels(Stream<String> ids, String except) {
        return ids.filter(id -> !id.equals(except)).map(ValueForm::label).collect(Collectors.joining(", "));
    }

    void declare(PackReference.Pack pack) {
        Map<List<String>, Object> missing = undeclared(session.module(), List.of(pack));
        session.perform(ManifestText.edit(say("Declare attributes"), text -> missing.forEach(text::add)));
    }

    /** The declarations that these packs would like, by their paths in the manifest. */
    static Map<List<String>, Object> undeclared(Module module, List<PackReference.Pack> packs) {
        Map<List<String>, Object> missing = new LinkedHashMap<>();
        for (DeclaredName read : packs.stream()
                .flatMap(pack -> pack.declared(DeclaredName.Role.ATTRIBUTE).stream())
                .toList()) {
            String holder = Objects.requireNonNullElse(read.holder(), "piece");
            boolean declared = module.attributes().stream()
                    .anyMatch(attribute -> attribute.id().replace('_', '-').equals(read.id())
                            && AttributeTypes.holder(NamedThing.key(attribute.subject()))
                                    .equals(AttributeTypes.holder(holder)));
            AttributeTypes.of(read.type(), module).filter(type -> !declared).ifPresent(type -> {
                Map<String, Object> entry = new LinkedHashMap<>(Map.of("type", AttributeTypes.written(type)));
                Object fallback = ValueCell.plain(read.fallback());
                if (fallback != null && !List.of("", false, List.of()).contains(fallback)) {
                    entry.put("default", fallback);
                }
                if (!read.description().isEmpty()) {
                    entry.put("description", read.description());
                }
                missing.putIfAbsent(List.of("attributes", AttributeTypes.subjectOf(holder), read.id()), entry);
            });
        }
        return missing;
    }
}
