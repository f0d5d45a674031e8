package liege.player.online;

import java.awt.Taskbar;
import java.awt.Toolkit;
import java.util.Map;
import java.util.Optional;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JFrame;
import javax.swing.JMenuItem;
import liege.text.Words;
import liege.ui.UserSettings;

/** Calls somebody back to a window: by its title, and while they are elsewhere by the taskbar and a sound. */
public final class TurnAlert {
    private static final Words WORDS = Words.of(TurnAlert.class);
    private static final String SOUND = "player.sound";

    private final JFrame window;
    private final String title;
    private final JCheckBoxMenuItem sound = new JCheckBoxMenuItem(
            WORDS.say("Sound when my turn comes"),
            UserSettings.usual().get(SOUND, "true").equals("true"));
    private String reason = "";

    public TurnAlert(JFrame window) {
        this.window = window;
        title = window.getTitle();
        sound.setName("sound");
        sound.addActionListener(event -> UserSettings.usual().put(Map.of(SOUND, sound.isSelected())));
    }

    public JMenuItem choice() {
        return sound;
    }

    /** Says what the player is wanted for; with nothing, that they are not. */
    public void want(String now) {
        if (now.equals(reason)) {
            return;
        }
        reason = now;
        window.setTitle(now.isEmpty() ? title : "● " + now + " – " + title);
        if (now.isEmpty() || !window.isShowing() || window.isActive()) {
            return;
        }
        if (sound.isSelected()) {
            Toolkit.getDefaultToolkit().beep();
        }
        taskbar().ifPresent(taskbar -> {
            if (taskbar.isSupported(Taskbar.Feature.USER_ATTENTION_WINDOW)) {
                taskbar.requestWindowUserAttention(window);
            } else if (taskbar.isSupported(Taskbar.Feature.USER_ATTENTION)) {
                taskbar.requestUserAttention(true, false);
            }
        });
    }

    /** A toolkit may claim to have one, and then refuse it. */
    private static Optional<Taskbar> taskbar() {
        try {
            return Optional.of(Taskbar.getTaskbar());
        } catch (UnsupportedOperationException none) {
            return Optional.empty();
        }
    }
}
