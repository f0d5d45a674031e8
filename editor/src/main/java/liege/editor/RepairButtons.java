package liege.editor;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JPanel;
import liege.design.OnPurpose;
import liege.editor.document.Document;
import liege.editor.refactor.RepairEdit;
import liege.editor.session.EditorSession;
import liege.model.Module;
import liege.model.Repair;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;

/** The buttons that mend the problem in hand. They wait while the module is checked anew, since its lines may have moved. */
final class RepairButtons extends JPanel {
    private static final long serialVersionUID = 1L;

    private final transient EditorSession session;
    private transient List<Repair> shown = List.of();

    RepairButtons(EditorSession session) {
        super(new MigLayout("insets 0, gap 4"));
        this.session = session;
    }

    void offer(List<Repair> repairs) {
        if (!repairs.equals(shown)) {
            shown = repairs;
            removeAll();
            for (Repair repair : repairs) {
                boolean accepts = OnPurpose.accepts(repair);
                JButton button = Widgets.button(
                        accepts ? "on-purpose" : "repair-" + getComponentCount(), repair.name(), () -> make(repair));
                button.putClientProperty(FlatClientProperties.STYLE, "margin: 1,8,1,8");
                if (accepts) {
                    button.setToolTipText(say("Keeps it as it is, and stops the check from saying so."));
                }
                add(button, "wmin 0, wmax 320");
            }
            revalidate();
            repaint();
        }
        Document document = session.document();
        List.of(getComponents())
                .forEach(button -> button.setEnabled(
                        document.isChecked() && !document.draft().isPacked()));
    }

    private void make(Repair repair) {
        session.finishTyping();
        Document document = session.document();
        long revision = document.revision();
        Module module = document.module();
        ModuleFiles files = document.draft().files();
        if (!document.isChecked()) {
            return;
        } else if (!RepairEdit.isSlow(repair)) {
            perform(new RepairEdit(module, repair, List.of()));
            return;
        }
        BackgroundWork.run(session.window(), repair.name(), () -> RepairEdit.of(module, files, repair), edit -> {
            if (document.revision() == revision) {
                perform(edit);
            } else {
                session.refuse(say("{0} has changed meanwhile. Try again.", module.title()));
            }
        });
    }

    private void perform(RepairEdit edit) {
        if (session.perform(edit)) {
            session.tell(say("Done: {0}. Undo takes it back.", edit.name()));
        }
    }
}
