package liege.ui;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JRadioButtonMenuItem;
import liege.text.Words;

/** The choice of language: English, Spanish, and any other that a module has. It is remembered. */
public final class LanguageChoice {
    private LanguageChoice() {}

    public static List<String> offered(List<String> ofModule) {
        return Stream.concat(Stream.of("en", "es"), ofModule.stream())
                .distinct()
                .toList();
    }

    public static String current(List<String> ofModule) {
        String language = Locale.getDefault().getLanguage();
        return offered(ofModule).contains(language) ? language : "en";
    }

    /** What a language calls itself. */
    public static String name(String language) {
        Locale locale = Locale.forLanguageTag(language);
        String name = locale.getDisplayName(locale);
        return name.isEmpty() ? language : Words.sentence(name);
    }

    public static void choose(String language) {
        UserSettings.usual().put(Map.of("player.language", language));
        Locale.setDefault(Locale.forLanguageTag(language));
    }

    public static JMenu menu(String title, List<String> ofModule, Runnable chosen) {
        JMenu menu = new JMenu(title);
        ButtonGroup one = new ButtonGroup();
        for (String language : offered(ofModule)) {
            JMenuItem item = new JRadioButtonMenuItem(name(language), language.equals(current(ofModule)));
            item.setName("language:" + language);
            item.addActionListener(event -> {
                choose(language);
                chosen.run();
            });
            one.add(item);
            menu.add(item);
        }
        return menu;
    }
}
