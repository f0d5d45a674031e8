package liege.editor.exchange;

import static liege.editor.widget.EditorWords.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import liege.editor.session.EditorSession;
import liege.editor.widget.BulletList;
import liege.sheet.ImportPlan;
import liege.sheet.SheetImport;
import liege.sheet.SheetTarget;
import liege.sheet.TabNames;
import liege.sheet.Workbook;
import liege.ui.Dialogs;

/** Offers all the tabs of a workbook at once, where their names say what they are for. */
record WorkbookImport(SheetSource source, List<String> tabs, List<ImportPlan> plans) {
    /** Plans nothing if fewer than two tabs are so named. May take a while. */
    static WorkbookImport of(SheetSource source) throws IOException {
        Map<SheetTarget, Workbook.Tab> named =
                TabNames.match(source.importing().module(), source.book().tabs());
        List<SheetImport.Job> jobs = new ArrayList<>();
        for (Map.Entry<SheetTarget, Workbook.Tab> tab : named.size() > 1
                ? named.entrySet()
                : Map.<SheetTarget, Workbook.Tab>of().entrySet()) {
            jobs.add(new SheetImport.Job(tab.getValue().sheet(tab.getKey().contents()), tab.getKey(), Map.of()));
        }
        return new WorkbookImport(
                source,
                named.values().stream().map(Workbook.Tab::name).toList(),
                source.importing().plan(jobs));
    }

    /** The source was read from the document at that revision. */
    void offer(EditorSession session, long revision) {
        Map<String, String> texts = ImportPlan.texts(plans);
        List<String> faults = lines(plan -> plan.faults().stream().map(ImportPlan.Fault::message));
        String report = (faults.isEmpty() ? PlannedImport.counts(plans) : "")
                + BulletList.of(
                        say("Problems: {0}. Nothing can be imported until they are mended.", faults.size()), faults)
                + BulletList.of(
                        say("These tabs change the module:"),
                        lines(plan -> plan.texts().isEmpty()
                                ? Stream.empty()
                                : Stream.of(PlannedImport.counts(List.of(plan)))))
                + BulletList.of(say("Remarks"), lines(plan -> plan.notices().stream()));
        String one = say("Choose one tab") + "…";
        String[] answers = texts.isEmpty() ? new String[] {one} : new String[] {say("Import all tabs"), one};
        int answer = plans.isEmpty()
                ? 0
                : Dialogs.choose(session.window(), say("Import {0}", source.name()), report.strip(), answers);
        if (answer == answers.length - 1) {
            new SheetDialog(session, source, revision, null).show();
        } else if (answer == 0 && PlannedImport.perform(session, revision, source.name(), texts)) {
            session.tell(PlannedImport.counts(plans));
        }
    }

    private List<String> lines(Function<ImportPlan, Stream<String>> told) {
        return IntStream.range(0, plans.size())
                .boxed()
                .flatMap(i -> told.apply(plans.get(i)).map(line -> tabs.get(i) + ": " + line))
                .toList();
    }
}
