package liege.editor;

import static liege.editor.widget.EditorWords.say;

import java.awt.Dialog;
import java.awt.Window;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTree;
import javax.swing.tree.DefaultMutableTreeNode;
import liege.ui.Widgets;
import liege.vassal.ImportReport;
import net.miginfocom.swing.MigLayout;

/** Shows what an import made and what it left, and leads on to the editor or a game. */
final class VassalReport {
    private final Window owner;
    private final WindowOpener launcher;
    private final ImportReport report;
    private final Path folder;
    private final JDialog dialog;

    VassalReport(Window owner, WindowOpener launcher, ImportReport report, Path folder) {
        this.owner = owner;
        this.launcher = launcher;
        this.report = report;
        this.folder = folder;
        dialog = new JDialog(owner, say("Import report"), Dialog.ModalityType.DOCUMENT_MODAL);
    }

    void show() {
        Map<String, Integer> made = report.imported();
        ImportReport.Share traits = report.allTraits();
        dialog.setLayout(new MigLayout("insets 18, wrap, gapy 6, fill", "[0:720,grow,fill]"));
        dialog.add(Widgets.heading(report.title(), "h2"), "wmin 0");
        JLabel counts = new JLabel(say(
                "Maps: {0}. Pieces: {1}. Decks: {2}. Cards: {3}. Scenarios: {4}.",
                List.of("maps", "pieces", "decks", "cards", "scenarios").stream()
                        .map(made::get)
                        .toArray()));
        counts.setName("vassal-counts");
        dialog.add(counts, "wmin 0");
        dialog.add(
                new JLabel(say(
                        "Traits in use: {0}. Carried over whole: {1}. In part: {2}.",
                        traits.uses() - traits.idle(), traits.whole(), traits.inPart())),
                "wmin 0");
        dialog.add(Widgets.heading(say("Not carried over, or changed"), "semibold"), "gaptop 10");
        dialog.add(new JScrollPane(tree()), "height 120:320, growy, pushy");
        dialog.add(
                Widgets.quiet(new JLabel(say("This list is saved as {0}", folder.resolve(ImportReport.FILE)))),
                "wmin 0");
        JButton edit = Widgets.button(
                "vassal-edit", say("Open it in the editor"), () -> leave(() -> launcher.edit(owner, folder)));
        dialog.add(edit, "split 3, right, growx 0, gaptop 10, tag ok");
        dialog.add(
                Widgets.button("vassal-play", say("Play"), () -> leave(() -> launcher.play(owner, folder))),
                "growx 0, tag other");
        dialog.add(Widgets.button("close", say("Close"), dialog::dispose), "growx 0, tag cancel");
        Widgets.present(dialog, edit);
    }

    private void leave(Runnable next) {
        dialog.dispose();
        next.run();
    }

    /** Each thing, and within it each reason, and within that each place. */
    private JTree tree() {
        DefaultMutableTreeNode root = new DefaultMutableTreeNode();
        report.problems().forEach(problem -> root.add(new DefaultMutableTreeNode(problem)));
        for (ImportReport.Skipped each : report.skipped()) {
            DefaultMutableTreeNode thing = new DefaultMutableTreeNode(
                    each.count() + " × " + each.title() + (each.places().size() == 1 ? ": " + each.why() : ""));
            each.places().forEach((why, places) -> {
                DefaultMutableTreeNode reason =
                        each.places().size() == 1 ? thing : new DefaultMutableTreeNode(places.size() + " × " + why);
                places.stream().distinct().forEach(place -> reason.add(new DefaultMutableTreeNode(place)));
                if (each.places().size() > 1) {
                    thing.add(reason);
                }
            });
            root.add(thing);
        }
        JTree tree = Widgets.named(new JTree(root), "vassal-report", say("Not carried over, or changed"));
        tree.setRootVisible(false);
        tree.setShowsRootHandles(true);
        return tree;
    }
}
