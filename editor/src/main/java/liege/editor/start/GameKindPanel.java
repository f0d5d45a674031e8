package liege.editor.start;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.extras.FlatSVGIcon;
import com.formdev.flatlaf.util.UIScale;
import java.awt.CardLayout;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** The questions about a new game, one at a time, beside a picture of the game that the answers give. */
public final class GameKindPanel {
    private final JPanel panel =
            new JPanel(new MigLayout("insets 12 0 0 0, gap 16", "[170!,fill][410!,fill][350!,fill]", "[top]"));
    private final CardLayout pages = new CardLayout();
    private final JPanel asked = new JPanel(pages);
    private final Map<GameQuestion, JToggleButton> steps = new EnumMap<>(GameQuestion.class);
    private final Map<GameQuestion, JLabel> given = new EnumMap<>(GameQuestion.class);
    private final Map<StarterGame.Own, JCheckBox> brought = new EnumMap<>(StarterGame.Own.class);
    private final JButton next = Widgets.button("next-question", say("Next question"), this::next);
    private final StarterPreview preview = new StarterPreview();
    private StarterGame game = StarterGame.usual();
    private GameQuestion open = GameQuestion.MAP;

    public GameKindPanel() {
        JPanel list = new JPanel(new MigLayout("insets 0, wrap, gapy 4", "[grow,fill]"));
        ButtonGroup group = new ButtonGroup();
        for (GameQuestion question : GameQuestion.values()) {
            JLabel answer = Widgets.quiet(new JLabel());
            JToggleButton step = choice("question-" + question.id(), question.title(), group, () -> open(question));
            step.setLayout(new MigLayout("insets 5 0 5 0, wrap, gap 0"));
            step.add(Widgets.heading(question.title(), "h4"));
            step.add(answer, "wmin 0");
            steps.put(question, step);
            given.put(question, answer);
            list.add(step);
            asked.add(page(question), question.id());
        }
        list.add(next, "gaptop 8");
        panel.add(list);
        panel.add(asked);
        panel.add(side());
        open(open);
        changed();
    }

    public JComponent component() {
        return panel;
    }

    public StarterGame game() {
        return game;
    }

    private JPanel page(GameQuestion question) {
        JPanel page = new JPanel(new MigLayout("insets 0, wrap, gapy 4", "[grow,fill]"));
        page.add(Widgets.heading(question.wording(), "h3"), "gapbottom 4");
        ButtonGroup group = new ButtonGroup();
        for (GameAnswer answer : question.answers()) {
            JToggleButton button = choice("answer-" + answer.id(), answer.title(), group, () -> {
                game = game.with(answer);
                changed();
            });
            button.getAccessibleContext().setAccessibleDescription(answer.explanation());
            button.setSelected(game.answers().contains(answer));
            button.setLayout(new MigLayout("insets 2 0 2 0, gap 12 0", "[][grow,fill]", "[grow,bottom]0[grow,top]"));
            button.add(
                    new JLabel(new FlatSVGIcon(GameKindPanel.class.getResource("pictures/" + answer.id() + ".svg"))),
                    "spany");
            button.add(Widgets.heading(answer.title(), "h4"), "wrap");
            JPanel lines = new JPanel(new MigLayout("insets 0, wrap, gap 0"));
            lines.setOpaque(false);
            Widgets.wrap(answer.explanation(), lines.getFontMetrics(lines.getFont()), UIScale.scale(275))
                    .forEach(line -> lines.add(new JLabel(line)));
            button.add(lines);
            page.add(button);
        }
        return page;
    }

    /** A large button, whose contents are laid inside it. */
    private static JToggleButton choice(String name, String spoken, ButtonGroup group, Runnable action) {
        JToggleButton button = Widgets.named(new JToggleButton(), name, spoken);
        Widgets.styled(
                button,
                "margin: 2,6,2,6; selectedBackground: fade($Component.accentColor, 22%); selectedBorderColor: $Component.accentColor");
        button.addActionListener(event -> action.run());
        group.add(button);
        return button;
    }

    private JPanel side() {
        JPanel side = new JPanel(new MigLayout("insets 0, wrap, gapy 4", "[grow,fill]"));
        side.add(Widgets.heading(say("Your game so far"), "h3"), "gapbottom 4");
        side.add(preview.component(), "height 240!");
        side.add(new JLabel(say("It plays at once, with examples that you can change.")), "wmin 0");
        side.add(Widgets.heading(say("Leave room for my own"), "h4"), "gaptop 10");
        for (StarterGame.Own part : StarterGame.Own.values()) {
            JCheckBox box = new JCheckBox(
                    switch (part) {
                        case MAP -> say("Map, drawn or from a scan");
                        case PIECES -> say("Pieces, typed or from a spreadsheet");
                        case CARDS -> say("Cards, typed or from a spreadsheet");
                    });
            box.setName("own-" + part.name().toLowerCase(Locale.ROOT));
            box.addActionListener(event -> changed());
            brought.put(part, box);
            side.add(box);
        }
        return side;
    }

    private void open(GameQuestion question) {
        open = question;
        pages.show(asked, question.id());
        Objects.requireNonNull(steps.get(question)).setSelected(true);
        next.setEnabled(question != GameQuestion.SEATS);
    }

    private void next() {
        open(GameQuestion.values()[List.of(GameQuestion.values()).indexOf(open) + 1]);
    }

    private void changed() {
        Objects.requireNonNull(brought.get(StarterGame.Own.CARDS))
                .setEnabled(game.has(GameAnswer.CARDS, GameAnswer.GENERALS));
        Set<StarterGame.Own> own = EnumSet.noneOf(StarterGame.Own.class);
        brought.forEach((part, box) -> {
            if (box.isSelected()) {
                own.add(part);
            }
        });
        game = new StarterGame(game.answers(), own, game.locale());
        given.forEach((question, label) -> label.setText(game.answer(question).title()));
        preview.show(game);
    }
}
