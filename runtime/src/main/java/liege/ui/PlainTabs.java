package liege.ui;

import java.awt.Component;
import javax.swing.Icon;
import javax.swing.JTabbedPane;
import javax.swing.plaf.basic.BasicHTML;
import org.jspecify.annotations.Nullable;

/** Tabs whose titles are never HTML. Older builds of Java 17 ignore the switch that {@link Theme} sets, for tabs alone. */
final class PlainTabs extends JTabbedPane {
    private static final long serialVersionUID = 1L;
    private static final String ZERO_WIDTH_SPACE = "\u200B";

    @Override
    public void insertTab(String title, @Nullable Icon icon, Component page, @Nullable String tip, int index) {
        super.insertTab(plain(title), icon, page, tip, index);
    }

    @Override
    public void setTitleAt(int index, String title) {
        super.setTitleAt(index, plain(title));
    }

    private static String plain(String title) {
        return BasicHTML.isHTMLString(title) ? ZERO_WIDTH_SPACE + title : title;
    }
}
