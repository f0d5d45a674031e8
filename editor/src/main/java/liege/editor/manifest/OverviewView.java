package liege.editor.manifest;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import liege.editor.manifest.GameSteps.Offer;
import liege.editor.manifest.GameSteps.Step;
import liege.editor.session.EditorSession;
import liege.editor.session.PageView;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.model.Problem;
import liege.model.Source;
import liege.ui.BackgroundWork;
import liege.ui.Widgets;
import liege.yaml.ModuleFiles;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** What is left to do and what is done, each with a button that leads to it. It follows every edit. */
final class OverviewView implements PageView {
    private final EditorSession session;
    private final Consumer<Problem> toCulprit;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel list = Widgets.named(
            new JPanel(new MigLayout("insets 6 18 18 18, wrap 3, gap 12 0", "[][0:100:640,grow,fill][fill]")),
            "steps",
            say("Left to do"));
    private List<Offer> offers = List.of();
    private @Nullable Module scanned;
    private long untranslated;

    OverviewView(EditorSession session, Consumer<Problem> toCulprit) {
        this.toCulprit = toCulprit;
        this.session = session;
        panel.add(ManifestSection.OVERVIEW.header(), BorderLayout.NORTH);
        panel.add(Widgets.narrow(list));
    }

    @Override
    public JComponent component() {
        return panel;
    }

    @Override
    public void refresh() {
        countUntranslated();
        List<Step> before = offers.stream().map(Offer::step).toList();
        offers = GameSteps.of(session, untranslated, toCulprit);
        if (!before.equals(offers.stream().map(Offer::step).toList())) {
            list.removeAll();
            section(say("Left to do"), false);
            if (offers.stream().allMatch(offer -> offer.step().done())) {
                String next =
                        say("Nothing. F5 plays the game, F7 lets bots test its balance, and the File menu prints it.");
                list.add(
                        Widgets.named(Widgets.paragraph(next), "nothing-left", next), "span, growx, wmin 0, gaptop 10");
            }
            if (offers.stream().anyMatch(offer -> offer.step().done())) {
                section(say("In place"), true);
            }
            list.revalidate();
            list.repaint();
        }
        session.hint(say("The list follows your edits. The title and the credits are on the right."));
    }

    private void section(String title, boolean done) {
        list.add(Widgets.heading(title, "h3"), "span, split 2, gaptop 16, growx 0");
        list.add(new JSeparator(), "growx, gaptop 16");
        for (int i = 0; i < offers.size(); i++) {
            Step step = offers.get(i).step();
            int index = i;
            if (step.done() == done) {
                JPanel words = new JPanel(new MigLayout("insets 0, wrap, gap 0", "[grow,fill]"));
                words.add(Widgets.heading(step.title(), "semibold"), "wmin 0");
                words.add(Widgets.quiet(Widgets.paragraph(step.detail())), "wmin 0");
                list.add(new JLabel(done ? EditorIcon.DONE : EditorIcon.TO_DO), "top, gaptop 12");
                list.add(words, "gaptop 11, wmin 0");
                list.add(
                        Widgets.spoken(
                                Widgets.button(
                                        "step-" + step.id(),
                                        step.button(),
                                        () -> offers.get(index).action().run()),
                                step.title()),
                        "top, gaptop 14");
            }
        }
    }

    private void countUntranslated() {
        Module module = session.module();
        if (module.languages().size() > 1 && module != scanned) {
            scanned = module;
            ModuleFiles files = session.document().draft().files();
            BackgroundWork.run(
                    session.window(), say("Translations"), () -> TranslationTexts.of(module, files), texts -> {
                        if (module == scanned) {
                            untranslated = module.languages().stream()
                                    .skip(1)
                                    .map(language -> module.translations().getOrDefault(language, Map.of()))
                                    .mapToLong(known -> texts.stream()
                                            .filter(text -> !known.containsKey(text.text()))
                                            .count())
                                    .sum();
                            session.changed();
                        }
                    });
        }
    }

    @Override
    public void reveal(Source place) {
        focus();
    }

    @Override
    public void focus() {
        list.transferFocus();
    }
}
