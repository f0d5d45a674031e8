package liege.player;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JToolTip;
import javax.swing.plaf.basic.BasicHTML;
import javax.swing.table.DefaultTableCellRenderer;
import liege.seat.DisplayNames;
import liege.table.Tables;
import liege.text.Words;
import org.junit.jupiter.api.Test;

class WordsTest extends WindowTest {
    private static final Words WORDS = Words.of(Words.class);

    @Test
    void everyWordingOfThePlayerHasItsSpanish() throws IOException {
        Path sources = Path.of(System.getProperty("liege.root"), "runtime/src/main/java/liege");
        List<String> wordings = new ArrayList<>();
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile)
                    .filter(path -> List.of("host", "player", "seat", "ui", "web")
                            .contains(sources.relativize(path).getName(0).toString()))
                    .toList()) {
                Pattern.compile("(?:say\\(|sayIn\\([^\"]{1,60},|ClubRefusal\\(\\s*\\d+,(?! \"\\{0}\"))\\s*\"([^\"]*)\"")
                        .matcher(Files.readString(file))
                        .results()
                        .forEach(found -> wordings.add(found.group(1)));
            }
        }
        assertThat(wordings).hasSizeGreaterThan(50).allMatch(WORDS::translates);
    }

    @Test
    void blanksAreFilledOnceAndInTheUsersLanguage() {
        Locale usual = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("es-MX"));
            assertThat(WORDS.say("{0} and {1}", "$1 {1}", "O'Neill")).isEqualTo("$1 {1} y O'Neill");
            DisplayNames names = new DisplayNames(Tables.read(Tables.campaign()));
            assertThat(List.of(names.word("clear"), names.text("Clear"))).containsExactly("Vaciar", "Clear");
            assertThat(WORDS.say("Nobody's words")).isEqualTo("Nobody's words");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Test
    void aNameThatLooksLikeHtmlStaysText() {
        String name = "<html><b>Bold";
        List<Object> rendered = read(() -> {
            JToolTip tip = new JToolTip();
            tip.setTipText(name);
            JLabel cell = new DefaultTableCellRenderer();
            cell.setText(name);
            return Stream.of(new JLabel(name), new JButton(name), new JMenuItem(name), new JCheckBox(name), tip, cell)
                    .map(component -> component.getClientProperty(BasicHTML.propertyKey))
                    .toList();
        });
        assertThat(rendered).containsOnlyNulls();
    }
}
