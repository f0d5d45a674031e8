package liege.player;

import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.swing.ImageIcon;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;
import liege.engine.Game;
import liege.host.HostSettings;
import liege.host.Invitation;
import liege.host.QrCode;
import liege.text.Words;
import liege.ui.AppIcon;
import liege.ui.Paragraph;
import liege.ui.Widgets;
import liege.web.club.ClubClient;
import net.miginfocom.swing.MigLayout;

/** The link of a game that has been started on a server, to pass round. The game goes on without this window. */
final class ServerGameWindow extends JFrame {
    private static final long serialVersionUID = 1L;
    private static final Words WORDS = Words.of(ServerGameWindow.class);
    private static final int TEXT_WIDTH = 460;

    /** @param own the invitations of the seats that were claimed for this user */
    record Started(String link, BufferedImage code, List<Invitation> own) {
        /** Waits for the server. */
        static Started on(ClubClient server, Game game, HostSettings bots, List<String> seats, String name)
                throws IOException {
            String link = server.start(game, bots);
            List<Invitation> own = new ArrayList<>();
            for (String seat : seats) {
                own.add(server.claim(link, seat, name));
            }
            return new Started(link, QrCode.of(link), own);
        }
    }

    /** Also joins the game for each of the user's own seats. */
    ServerGameWindow(Started game) {
        super(WORDS.say("Invite the others"));
        setName("server-game");
        setIconImages(AppIcon.icons());
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        JTextField link = Widgets.named(new JTextField(game.link(), 20), "link", WORDS.say("The game's link"));
        link.setEditable(false);
        link.setCaretPosition(0);
        JLabel remark = Widgets.quiet(new JLabel(" "));
        JPanel form = new JPanel(new MigLayout("insets 20 24 18 24, gap 8, wrap 1", "[grow, fill]"));
        form.add(Widgets.styled(new JLabel(getTitle()), "font: bold +10"));
        String advice = WORDS.say(
                "Pass this link round. Each player opens it in a browser and takes a seat. The game goes on when you close Liege.");
        form.add(new Paragraph("advice", advice, TEXT_WIDTH), "w " + TEXT_WIDTH);
        form.add(Widgets.named(new JLabel(new ImageIcon(game.code())), "code", WORDS.say("The link as a QR code")));
        form.add(link, "split 2, growx");
        form.add(Widgets.button("copy", WORDS.say("Copy"), () -> remark.setText(copy(game.link()))), "grow 0");
        form.add(remark, "split 2, growx, w 0:0");
        form.add(Widgets.button("close", WORDS.say("Close"), this::dispose), "grow 0");
        add(Widgets.scrolling(form));
        pack();
        setLocationRelativeTo(null);
        // The players' windows open later, and must not hide the link.
        setAlwaysOnTop(true);
        setVisible(true);
        game.own().forEach(invitation -> new JoinWindow(null).join(invitation.toString()));
    }

    private static String copy(String link) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(link), null);
            return WORDS.say("The link has been copied.");
        } catch (IllegalStateException busy) {
            return WORDS.say("Another program is using the clipboard. Try again.");
        }
    }
}
