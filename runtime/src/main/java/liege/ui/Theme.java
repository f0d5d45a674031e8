package liege.ui;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Color;
import java.awt.Toolkit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JTabbedPane;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;
import liege.text.Words;

/** The look of every window: FlatLaf with Inter, light or dark, and no HTML in any label, tooltip or cell. */
public final class Theme {
    private static final Words WORDS = Words.of(Theme.class);
    private static final List<String> SHOWING_TEXT = List.of(
            "Label",
            "Button",
            "ToggleButton",
            "CheckBox",
            "RadioButton",
            "Menu",
            "MenuItem",
            "CheckBoxMenuItem",
            "RadioButtonMenuItem",
            "TabbedPane",
            "ToolTip");

    private Theme() {}

    /**
     * Installs the look and the language that the user last chose, unless a look is installed already. The system
     * property {@code liege.theme}, {@code light} or {@code dark}, overrides the choice.
     */
    public static void install() {
        if (!(UIManager.getLookAndFeel() instanceof FlatLaf)) {
            Quit.install();
            String language = UserSettings.usual().get("player.language", "");
            if (!language.isEmpty()) {
                Locale.setDefault(Locale.forLanguageTag(language));
            }
            install(System.getProperty("liege.theme", UserSettings.usual().get("player.theme", "light"))
                    .equals("dark"));
        }
    }

    /** Installs the light or the dark look, in open windows too. */
    public static void install(boolean dark) {
        FlatInterFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
        FlatLaf.setPreferredLightFontFamily(FlatInterFont.FAMILY_LIGHT);
        FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
        FlatLaf.registerCustomDefaultsSource("liege.ui");
        SHOWING_TEXT.forEach(component -> UIManager.put(component + "UI", PlainText.class.getName()));
        FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.unregisterCustomDefaultsSource("liege.ui");
        FlatLaf.updateUI();
    }

    public static boolean isDark() {
        return FlatLaf.isLafDark();
    }

    /** A tabbed pane that shows any title as text. */
    public static JTabbedPane tabs() {
        return new PlainTabs();
    }

    /** The colour around a map. */
    public static Color desk() {
        return UIManager.getColor("Liege.desk");
    }

    /** The platform's key for menu shortcuts: Command on a Mac, otherwise Control. */
    public static int menuKey() {
        return Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx();
    }

    /** Adds the choices of look and language to a menu. Both are remembered. */
    public static void addChoices(JMenu menu) {
        menu.add(darkChoice());
        menu.add(LanguageChoice.menu(WORDS.say("Language of new windows"), List.of(), () -> {}));
    }

    public static JMenuItem darkChoice() {
        JCheckBoxMenuItem dark = new JCheckBoxMenuItem(WORDS.say("Dark theme"), isDark());
        dark.setName("dark-theme");
        dark.addActionListener(event -> {
            UserSettings.usual().put(Map.of("player.theme", dark.isSelected() ? "dark" : "light"));
            install(dark.isSelected());
        });
        dark.addPropertyChangeListener("UI", event -> dark.setSelected(isDark()));
        return dark;
    }

    /**
     * Swing can switch HTML off only component by component, so this stands in front of the look's own delegates and
     * does it for each one made. It is public because Swing finds it by name.
     */
    public static final class PlainText extends ComponentUI {
        private PlainText() {}

        public static ComponentUI createUI(JComponent component) {
            component.putClientProperty("html.disable", Boolean.TRUE);
            return UIManager.getLookAndFeelDefaults().getUI(component);
        }
    }
}
