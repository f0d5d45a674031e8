package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import liege.editor.document.CompoundEdit;
import liege.editor.document.DraftFiles;
import liege.editor.document.Edit;
import liege.editor.document.KindSet;
import liege.editor.document.NamedThing;
import liege.editor.document.YamlWord;
import liege.editor.freetable.RemoveFromTable;
import liege.editor.pieces.DeleteKinds;
import liege.editor.refactor.MentionScan;
import liege.editor.session.EditorSession;
import liege.model.Kind;
import liege.model.Module;
import liege.sheet.ImportPlan;
import liege.sheet.SheetColumn;
import liege.sheet.SheetTarget;
import liege.yaml.Uneditable;

/**
 * What a sheet would do to a module, deletions included. It is one edit, so one undo takes it back.
 *
 * @param texts the new text of each file that changes
 * @param remarks faults, and then sentences
 */
record PlannedImport(
        SheetSource source,
        SheetTarget target,
        ImportPlan result,
        int deleted,
        Map<String, String> texts,
        List<Object> remarks) {
    private static final int MOST_FAULTS = 1000;

    /** Replaces whole texts. */
    record Texts(String name, Map<String, String> texts) implements Edit {
        @Override
        public void write(DraftFiles draft) {
            texts.forEach(draft::write);
        }
    }

    /** May take a while. */
    static PlannedImport of(SheetSource source, SheetTarget target, Map<Integer, SheetColumn> chosen, boolean deleting)
            throws IOException {
        ImportPlan result = source.importing().plan(source.sheet(target.contents()), target, chosen);
        Map<String, String> texts = new TreeMap<>(result.texts());
        List<Object> remarks =
                new ArrayList<>(result.faults().stream().limit(MOST_FAULTS).toList());
        Module module = source.importing().module();
        Optional<KindSet> set = SheetCommands.page(target)
                .set(module)
                .filter(unused -> deleting && result.faults().isEmpty());
        Set<String> ids = Set.copyOf(result.absent());
        List<Kind> gone = set.stream()
                .flatMap(each -> each.kinds().stream())
                .filter(kind -> ids.contains(kind.id()))
                .toList();
        int deleted = 0;
        if (!gone.isEmpty()) {
            DraftFiles copy = new DraftFiles(source.files());
            try {
                copy.make(new CompoundEdit(
                                "",
                                List.of(
                                        new Texts("", result.texts()),
                                        new DeleteKinds(set.orElseThrow(), gone),
                                        new RemoveFromTable("", module, NamedThing.Sort.KIND, ids))))
                        .forEach(change -> texts.put(change.path(), copy.text(change.path())));
                deleted = gone.size();
                gone.forEach(kind -> remarks.add(say("Deletes {0}", kind.name())));
                MentionScan.lines(copy.files(), ids, YamlWord.proseKeys(module))
                        .forEach(line -> remarks.add(say("Still names it, and may need mending: {0}", line)));
            } catch (Uneditable inTheBase) {
                remarks.add(Objects.toString(inTheBase.getMessage()));
            }
        }
        remarks.addAll(result.notices());
        return new PlannedImport(source, target, result, deleted, texts, remarks);
    }

    static String counts(List<ImportPlan> plans) {
        return say(
                "Added: {0} · Changed: {1} · Unchanged: {2}",
                Stream.of(ImportPlan.Effect.values())
                        .map(effect -> plans.stream()
                                .mapToLong(plan -> plan.count(effect))
                                .sum())
                        .toArray());
    }

    String summary() {
        return result.faults().isEmpty()
                ? counts(List.of(result)) + (deleted == 0 ? "" : " · " + say("Deleted: {0}", deleted))
                : say(
                        "Problems: {0}. Nothing can be imported until they are mended.",
                        result.faults().size());
    }

    /** Writes the texts, unless the module has changed since the revision that they were worked out from. */
    static boolean perform(EditorSession session, long revision, String file, Map<String, String> texts) {
        String name = say("Import {0}", file);
        if (session.document().revision() != revision) {
            session.refuse(say("{0} was not done, because the module changed meanwhile.", name));
            return false;
        }
        return texts.isEmpty() || session.perform(new Texts(name, texts));
    }
}
