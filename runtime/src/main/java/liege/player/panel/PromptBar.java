package liege.player.panel;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Component;
import java.awt.Cursor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import liege.engine.Display;
import liege.player.board.ActionMenu;
import liege.player.board.GameDisplay;
import liege.player.board.HoverPreview;
import liege.seat.NarrowedActions;
import liege.seat.Outlook;
import liege.seat.PartialAction;
import liege.seat.RulebookHtml;
import liege.text.Words;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The line that says whose turn it is and what to do, the reason for a refusal, and a button for each plain action. */
public final class PromptBar extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(PromptBar.class);
    private static final int MOST_OF_A_VERB = 4;
    private static final int MOST_BUTTONS = 7;

    private final transient GameDisplay kit;
    private final JLabel prompt = Widgets.styled(new JLabel(" "), "font: bold +3; iconTextGap: 8");
    private final JLabel hint = Widgets.styled(new JLabel(" "), "foreground: $Liege.quiet");
    private final JLabel refusal = Widgets.styled(new JLabel(), "foreground: $Liege.refusal; font: bold");
    private final Paragraph advice = new Paragraph("advice", "", 600);
    private final JPanel buttons = new JPanel(new MigLayout("insets 0, gap 6"));
    private final JPanel promptRules = new JPanel(new MigLayout("insets 0, gap 2"));
    private final JPanel refusalRules = new JPanel(new MigLayout("insets 0, gap 2"));
    private final transient HoverPreview preview;
    private transient List<PartialAction> offered = List.of();
    private transient List<Display.Withheld> withheld = List.of();

    public PromptBar(GameDisplay kit, JComponent undo, HoverPreview preview) {
        super(new MigLayout("insets 8 14 8 12, gap 12 2, hidemode 3", "[grow][][]"));
        this.kit = kit;
        this.preview = preview;
        prompt.setName("prompt");
        hint.setName("hint");
        refusal.setName("refusal");
        refusal.setVisible(false);
        add(prompt, "cell 0 0, wmin 0");
        add(promptRules, "cell 0 0, gapleft 4");
        add(hint, "cell 0 1, wmin 0");
        add(refusal, "cell 0 1, wmin 0");
        add(refusalRules, "cell 0 1, gapleft 4");
        add(buttons, "cell 1 0 1 2");
        add(undo, "cell 2 0 1 2");
        add(Widgets.styled(advice, "foreground: $Label.foreground"), "south, wmin 0, gap 14 12 0 8");
        advise("");
    }

    /** Shows the bot's advice across the whole bar, where no button cuts it short; or with no text, takes it away. */
    public void advise(String text) {
        advice.say(text);
        advice.setVisible(!text.isEmpty());
    }

    public void say(@Nullable String seat, String text) {
        prompt.setIcon(seat == null ? null : kit.token(seat));
        prompt.setText(link(text, promptRules));
        setBorder(BorderFactory.createMatteBorder(
                0,
                0,
                UIScale.scale(3),
                0,
                seat == null ? Color.GRAY : kit.pieces().colour(seat)));
        prompt.setToolTipText(text);
    }

    /** Shows why something was refused, in place of the hint; with no reason, the hint again. */
    public void refuse(String reason) {
        String sentence = Words.sentence(reason);
        refusal.setText(link(sentence, refusalRules));
        refusal.setToolTipText(sentence);
        refusal.setVisible(!reason.isEmpty());
        hint.setVisible(reason.isEmpty());
    }

    /** Puts a passing remark in place of the hint. */
    public void tell(String remark) {
        refuse("");
        hint.setText(remark);
    }

    /** Replaces the hint, and leaves any refusal on show. */
    public void hint(String text) {
        hint.setText(text);
    }

    public void offer(NarrowedActions now, BiConsumer<PartialAction, Component> take) {
        hint.setText(hint(now));
        // What needs no pointing stays on offer while something is picked.
        List<PartialAction> offers = Stream.of(
                        now.picks().isEmpty() ? now.shortlist() : now.offers(),
                        now.afresh().offers())
                .flatMap(List::stream)
                .distinct()
                .toList();
        List<Display.Withheld> lacking = Outlook.withheld(now.view());
        if (offers.equals(offered) && lacking.equals(withheld)) {
            return;
        }
        offered = offers;
        withheld = lacking;
        buttons.removeAll();
        Map<String, List<PartialAction>> byVerb = offers.stream()
                .collect(
                        Collectors.groupingBy(offer -> offer.action().verb(), LinkedHashMap::new, Collectors.toList()));
        List<PartialAction> overflow = new ArrayList<>();
        byVerb.forEach((verb, same) -> {
            int room = MOST_BUTTONS - buttons.getComponentCount();
            if (room <= 0) {
                overflow.addAll(same);
            } else if (same.size() > Math.min(MOST_OF_A_VERB, room)) {
                buttons.add(chooser("verb:" + verb, kit.names().verb(same.get(0).action()), same, take));
            } else {
                same.forEach(offer -> buttons.add(button(offer, same, take)));
            }
        });
        if (!overflow.isEmpty()) {
            buttons.add(chooser("more-actions", WORDS.say("More"), overflow, take));
        }
        lacking.stream()
                .limit(Math.max(0, MOST_BUTTONS - buttons.getComponentCount()))
                .forEach(use -> buttons.add(greyed(use)));
        revalidate();
        repaint();
    }

    /** It stays enabled, so that the keyboard too can ask why. */
    private JButton greyed(Display.Withheld use) {
        JButton button =
                Widgets.button("withheld:" + use.verb(), kit.names().phrase(use.label()), () -> refuse(use.reason()));
        button.setToolTipText(Words.sentence(use.reason()));
        return Widgets.styled(button, "foreground: $Button.disabledText; background: $Button.disabledBackground");
    }

    /** Makes a link of each rule that a text cites, and gives the text without a citation at its end. */
    private String link(String text, JPanel links) {
        List<String> rules = kit.rulebook().cited(text);
        links.removeAll();
        links.setVisible(!rules.isEmpty());
        for (String rule : rules) {
            JButton link = Widgets.button(
                    "rule:" + rule, "§" + rule, () -> kit.rulebook().open(this, rule));
            link.setToolTipText(WORDS.say("Read rule {0}", rule));
            link.getAccessibleContext().setAccessibleName(link.getToolTipText());
            link.setCursor(Cursor.getPredefinedCursor(Cursor.HAND_CURSOR));
            links.add(
                    Widgets.styled(
                            link,
                            "buttonType: toolBarButton; foreground: $Component.linkColor; font: bold; toolbar.margin: 0,3,0,3"),
                    "h ::" + 18);
        }
        links.revalidate();
        links.repaint();
        return rules.isEmpty() ? text : text.replaceFirst(" ?\\(?" + RulebookHtml.CITATION + "\\)?\\.?$", "");
    }

    private JButton button(PartialAction offer, List<PartialAction> among, BiConsumer<PartialAction, Component> take) {
        JButton button = Widgets.button(
                "action:" + offer.action().text(), kit.names().label(offer, among), () -> take.accept(offer, this));
        preview.follow(button, offer.action(), kit.names());
        return offer.action().convenience() ? button : Widgets.styled(button, GameDisplay.DECISION);
    }

    private JButton chooser(
            String name, String text, List<PartialAction> offers, BiConsumer<PartialAction, Component> take) {
        JButton button = new JButton(text + "…");
        button.setName(name);
        button.addActionListener(event -> new ActionMenu(kit.names(), offers, offer -> take.accept(offer, this))
                .show(button, 0, button.getHeight()));
        return button;
    }

    private static String hint(NarrowedActions now) {
        if (now.view().actions().isEmpty()) {
            return " ";
        }
        if (now.picks().isEmpty()) {
            return now.unfinished().isEmpty()
                    ? WORDS.say("Choose with the buttons.")
                    : now.lit().isJourney()
                            ? WORDS.say("Drag something that is lit, or click it and then where it should go.")
                            : WORDS.say("Click something that is lit.");
        }
        if (now.isEmpty()) {
            return WORDS.say("That has no legal move. Try one to see why, or press Esc.");
        }
        return now.unfinished().isEmpty()
                ? WORDS.say("Choose what to do with it, or press Esc.")
                : WORDS.say("Now choose a lit target, or press Esc.");
    }
}
