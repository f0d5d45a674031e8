package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import liege.editor.document.WriteText;
import liege.editor.refactor.ThingLocator;
import liege.editor.session.EditorSession;
import liege.engine.Refusal;
import liege.lab.report.HtmlReport;
import liege.lab.report.Report;
import liege.lab.study.PreparedPlan;
import liege.lab.study.Progress;
import liege.lab.study.TunedWeights;
import liege.model.Problem;
import liege.model.Source;
import liege.player.Player;
import liege.ui.AppIcon;
import liege.ui.BackgroundWork;
import liege.ui.FileChooser;
import liege.ui.MenuCommand;
import liege.ui.Theme;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The playtest lab: bots play the module as it stands in the editor, and the report is shown beside the choices. */
public final class LabWindow {
    private static final int EVERY_MILLIS = 150;
    private static final int STEPS = 1_000;

    private final EditorSession session;
    private final JFrame frame = new JFrame(say("Playtest lab"));
    private final LabForm form;
    private final JButton run = Widgets.button("lab-run", say("Run"), this::run);
    private final JButton stop = Widgets.button("lab-stop", say("Stop"), this::stop);
    private final JButton save = Widgets.button("lab-save", say("Save the report…"), this::save);
    private final JProgressBar bar = Widgets.named(new JProgressBar(0, STEPS), "lab-progress", say("Games played"));
    private final JTextArea status = Widgets.named(Widgets.paragraph(""), "lab-status", say("Status"));
    private final JPanel page = new JPanel(new BorderLayout());
    private final Timer ticker = new Timer(EVERY_MILLIS, event -> tick());
    private Progress progress = new Progress();
    private @Nullable Report report;
    private boolean unsaved;
    private long revision;

    private LabWindow(EditorSession session) {
        this.session = session;
        form = new LabForm(session);
    }

    /** The window is made when first wanted, and keeps its choices and its report while it is closed. */
    public static MenuCommand command(EditorSession session) {
        LabWindow[] made = new LabWindow[1];
        return new MenuCommand("lab", say("Playtest lab"), () -> {
                    if (made[0] == null) {
                        made[0] = new LabWindow(session);
                        made[0].assemble();
                    }
                    made[0].frame.setVisible(true);
                })
                .key(KeyEvent.VK_F7, 0);
    }

    private void assemble() {
        JPanel controls = new JPanel(
                new MigLayout("insets 10 14 14 14, fillx, wrap 2, hidemode 3", "[0:0,grow,fill][0:0,grow,fill]"));
        controls.add(status, "span, wmin 0");
        controls.add(bar, "span");
        controls.add(run);
        controls.add(stop);
        controls.add(save, "span");
        JScrollPane choices = Widgets.scrollingBothWays(form);
        choices.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        choices.getVerticalScrollBar().setUnitIncrement(UIScale.scale(16));
        JPanel column = new JPanel(new BorderLayout());
        column.add(choices);
        column.add(controls, BorderLayout.SOUTH);
        JPanel left = new JPanel(new BorderLayout());
        left.add(column);
        left.add(new JSeparator(SwingConstants.VERTICAL), BorderLayout.EAST);
        left.setPreferredSize(UIScale.scale(new Dimension(300, 400)));
        page.add(
                Widgets.header(
                        say("Let bots play it"),
                        say(
                                "Press Run, and bots play the module as it is now, unsaved edits included. The report shows who wins, how games end, where pieces go, which cards matter and what never happens.")),
                BorderLayout.NORTH);
        frame.add(left, BorderLayout.WEST);
        frame.add(page);
        frame.setName("lab");
        frame.setIconImages(AppIcon.icons());
        frame.getRootPane().setDefaultButton(run);
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.addWindowListener(Widgets.onClosed(this::stop));
        session.window().addWindowListener(Widgets.onClosed(frame::dispose));
        session.watch(this::follow);
        Widgets.place(frame, 1280, 860);
        frame.setMinimumSize(UIScale.scale(new Dimension(760, 480)));
        running(false);
    }

    private void follow() {
        form.follow();
        if (report != null && run.isEnabled() && revision != session.document().revision()) {
            tell(say("The module has changed since this report."), false);
        }
    }

    private void tell(String text, boolean refusal) {
        status.setText(text);
        status.setVisible(!text.isEmpty());
        status.putClientProperty(
                FlatClientProperties.STYLE, refusal ? "foreground: $Liege.refusal" : "foreground: $Liege.quiet");
    }

    private void running(boolean running) {
        run.setEnabled(!running);
        stop.setEnabled(running);
        save.setEnabled(report != null);
        bar.setVisible(running);
        if (running) {
            tick();
            ticker.start();
        } else {
            ticker.stop();
            tell("", false);
        }
    }

    private void tick() {
        long done = progress.done();
        long total = progress.total();
        boolean playing = done < total && !progress.isStopped();
        bar.setIndeterminate(!playing);
        bar.setValue(playing ? (int) (STEPS * done / total) : 0);
        tell(playing ? say("{0} of {1} games", done, total) : say("Working…"), false);
    }

    private void stop() {
        progress.stop();
    }

    private void run() {
        session.finishTyping();
        LabJob job;
        try {
            job = form.job();
        } catch (Refusal refusal) {
            tell(refusal.reason(), true);
            return;
        }
        ModuleFiles files = session.document().draft().files();
        long now = session.document().revision();
        boolean edited = session.document().isChanged();
        Progress own = new Progress();
        progress = own;
        running(true);
        BackgroundWork.daemon("liege-lab-run", () -> {
                    try {
                        Report made = job.run(
                                files,
                                own,
                                weights -> SwingUtilities.invokeLater(() -> session.perform(
                                        new WriteText(say("Teach the bot"), TunedWeights.FILE, weights))));
                        SwingUtilities.invokeLater(() -> show(made, now, edited));
                    } catch (IOException | Refusal | InterruptedException | RuntimeException | OutOfMemoryError e) {
                        SwingUtilities.invokeLater(() -> {
                            running(false);
                            tell(Objects.toString(e.getMessage(), e.toString()), true);
                        });
                    }
                })
                .start();
    }

    private void show(Report made, long madeFrom, boolean edited) {
        report = made;
        revision = madeFrom;
        unsaved = edited;
        JPanel head = new JPanel(new MigLayout("insets 12 18 4 18, fillx, wrap, gapy 4", "[0:0,grow,fill]"));
        head.add(Widgets.heading(made.title(), "h2"), "wmin 0");
        head.add(Widgets.named(Widgets.paragraph(made.subtitle()), "lab-subtitle", made.title()), "wmin 0");
        made.lead().forEach(text -> head.add(ReportView.paragraph(text), "wmin 0"));
        JTabbedPane tabs = Widgets.named(Theme.tabs(), "lab-sections", say("Report"));
        tabs.setTabLayoutPolicy(JTabbedPane.SCROLL_TAB_LAYOUT);
        String before =
                page.getComponentCount() > 1 && page.getComponent(1) instanceof JTabbedPane old && old.getTabCount() > 0
                        ? old.getTitleAt(old.getSelectedIndex())
                        : "";
        pages(made)
                .forEach((title, blocks) -> tabs.addTab(
                        title, Widgets.scrollingBothWays(new ReportView(blocks, this::open, this::reveal))));
        if (tabs.indexOfTab(before) >= 0) {
            tabs.setSelectedIndex(tabs.indexOfTab(before));
        }
        page.removeAll();
        page.add(head, BorderLayout.NORTH);
        page.add(tabs);
        page.revalidate();
        page.repaint();
        running(false);
        follow();
    }

    /** Each tab's contents, by its title. */
    private static Map<String, List<Report.Block>> pages(Report report) {
        Map<String, List<Report.Block>> pages = new LinkedHashMap<>();
        List<Report.Block> blocks = new ArrayList<>();
        for (Report.Section section : report.sections()) {
            if (section.runsOn() && !pages.isEmpty()) {
                blocks.add(new Report.Text(section.title(), Report.Style.HEADING));
            } else {
                blocks = new ArrayList<>();
                pages.put(section.title(), blocks);
            }
            blocks.addAll(section.blocks());
        }
        return pages;
    }

    /** The game is played again, which with a slow bot takes a while. */
    private void open(PreparedPlan trial, int game) {
        BackgroundWork.stoppable(
                frame,
                say("Playing game {0} again", game),
                () -> trial.replay(game),
                played -> BackgroundWork.daemon("liege-review", () -> Player.review(played))
                        .start());
    }

    private void reveal(Source at) {
        if (session.document().draft().files().has(at.file())) {
            ThingLocator.show(session, Problem.warning(at, ""));
            session.window().toFront();
        }
    }

    private void save() {
        Report saved = Objects.requireNonNull(report);
        new FileChooser()
                .suggest(session.module().id() + "-report.html")
                .save(frame, name -> name.toLowerCase(Locale.ROOT).matches(".*\\.html?") ? name : name + ".html")
                .ifPresent(file -> save(saved, file));
    }

    private void save(Report saved, Path file) {
        String title = say("Save the report…");
        BackgroundWork.run(
                frame,
                title,
                () -> {
                    HtmlReport.write(saved, file);
                    return file;
                },
                written -> tell(
                        say("Saved as {0}.", written)
                                + (unsaved
                                        ? " "
                                                + say(
                                                        "Its commands open the same games only once the module is saved as it was played.")
                                        : ""),
                        false));
    }
}
