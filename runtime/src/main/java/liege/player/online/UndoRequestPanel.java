package liege.player.online;

import java.awt.Window;
import java.util.Collections;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import liege.engine.View;
import liege.host.UndoRequest;
import liege.player.board.GameDisplay;
import liege.player.match.RemoteMatch;
import liege.player.screen.TablePane;
import liege.seat.DisplayNames;
import liege.text.Words;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** Asks the other people of a hosted game to let a decision be taken back, and answers them. It blocks nobody. */
final class UndoRequestPanel extends JPanel {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(UndoRequestPanel.class);

    private final Window window;
    private final transient DisplayNames names;
    private final transient RemoteMatch match;
    private final Paragraph text = new Paragraph("undo-request", " ", TablePane.ASIDE - 44);
    private final JButton agree =
            Widgets.styled(Widgets.button("agree", WORDS.say("Agree"), () -> answer(true)), GameDisplay.DECISION);
    private final JButton decline = Widgets.button("decline", WORDS.say("Decline"), () -> answer(false));
    private final JButton withdraw = Widgets.button("withdraw", WORDS.say("Withdraw"), () -> answer(false));
    private final JButton dismiss = Widgets.button("dismiss", WORDS.say("OK"), this::dismiss);
    private int dismissed;

    UndoRequestPanel(DisplayNames names, Window window, RemoteMatch match) {
        super(new MigLayout("insets 10, gap 6, fillx, hidemode 3", "[fill]"));
        this.window = window;
        this.names = names;
        this.match = match;
        Widgets.styled(this, "arc: 10; background: $Liege.desk");
        add(Widgets.styled(text, ""), "wmin 0, wrap");
        add(agree, "split 4");
        add(decline);
        add(withdraw);
        add(dismiss);
        match.whenUndoIsBarred(this::ask);
    }

    private void ask(String obstacle) {
        int made = Math.max(1, match.view().map(View::at).orElse(1));
        JSpinner count = new JSpinner(new SpinnerNumberModel(1, 1, made, 1));
        count.setName("undo-count");
        JLabel label = new JLabel(WORDS.say("How many of your decisions"));
        label.setLabelFor(count);
        JPanel form = new JPanel(new MigLayout("insets 0, gap 10"));
        form.add(new JLabel(Words.sentence(obstacle) + "."), "span, wrap");
        form.add(
                new JLabel(WORDS.say("If the others agree, all that has happened since is taken back too.")),
                "span, wrap");
        form.add(label, "split 2");
        form.add(count);
        Object[] answers = {WORDS.say("Ask the others"), WORDS.say("Cancel")};
        int answer = JOptionPane.showOptionDialog(
                window,
                form,
                "Liege",
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[0]);
        if (answer == 0) {
            match.ask(host -> host.askUndo((Integer) count.getValue()), match::refused);
        }
    }

    private void answer(boolean agrees) {
        match.request().ifPresent(request -> match.ask(host -> host.answerUndo(request, agrees), match::refused));
    }

    private void dismiss() {
        dismissed = match.request().map(UndoRequest::number).orElse(0);
        refresh();
    }

    boolean awaitsAnswer() {
        return match.request()
                .filter(request -> request.state() == UndoRequest.State.OPEN
                        && !Collections.disjoint(request.waiting(), match.people()))
                .isPresent();
    }

    void refresh() {
        UndoRequest request = match.request().orElse(null);
        setVisible(request != null && request.number() != dismissed);
        if (request == null) {
            return;
        }
        String asker = names.seat(request.seat());
        boolean open = request.state() == UndoRequest.State.OPEN;
        text.say(
                switch (request.state()) {
                    case OPEN ->
                        (request.count() == 1
                                        ? WORDS.say("{0} asks to take back their last decision, and all since.", asker)
                                        : WORDS.say(
                                                "{0} asks to take back their last {1} decisions, and all since.",
                                                asker, request.count()))
                                + (awaitsAnswer()
                                        ? ""
                                        : " " + WORDS.say("Waiting for {0}…", names.seats(request.waiting())));
                    case AGREED -> WORDS.say("The game has gone back, as {0} asked.", asker);
                    case DECLINED ->
                        WORDS.say("{0} declined to go back.", names.seat(String.valueOf(request.declinedBy())));
                    case LAPSED -> WORDS.say("The request to go back has lapsed.");
                });
        agree.setVisible(awaitsAnswer());
        decline.setVisible(awaitsAnswer());
        withdraw.setVisible(open && match.people().contains(request.seat()));
        dismiss.setVisible(!open);
    }
}
