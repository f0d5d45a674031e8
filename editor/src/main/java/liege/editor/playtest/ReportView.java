package liege.editor.playtest;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingConstants;
import liege.lab.report.Chart;
import liege.lab.report.Report;
import liege.lab.report.Report.Block;
import liege.lab.report.Report.Cell;
import liege.lab.report.Report.Style;
import liege.lab.report.Report.Text;
import liege.lab.study.PreparedPlan;
import liege.model.Source;
import liege.ui.FullWidthScrollable;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;

/** One section of a report, as wide as its scroll pane. Games open in the player, and lines in the editor. */
final class ReportView extends JPanel implements FullWidthScrollable {
    private static final long serialVersionUID = 1L;

    /** A longer text in a table is wrapped. */
    private static final int LONG = 44;

    /** More rows than this would hold up the window. The saved report has them all. */
    private static final int MOST_ROWS = 250;

    private final transient ObjIntConsumer<PreparedPlan> open;
    private final transient Consumer<Source> reveal;

    ReportView(List<Block> blocks, ObjIntConsumer<PreparedPlan> open, Consumer<Source> reveal) {
        super(new MigLayout("insets 14 18 18 18, wrap, fillx, gapy 8, hidemode 3", "[0:0,grow,fill]"));
        this.open = open;
        this.reveal = reveal;
        blocks.forEach(block -> add(
                block(block),
                block instanceof Text text && text.style() == Style.HEADING && getComponentCount() > 0
                        ? "wmin 0, gaptop 18"
                        : "wmin 0"));
        // Wrapped text knows its height only once it has been given its width.
        addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                revalidate();
            }
        });
    }

    private static JPanel panel(String layout, String columns) {
        return new JPanel(new MigLayout("insets 0, " + layout, columns));
    }

    private JComponent block(Block block) {
        if (block instanceof Text text) {
            return paragraph(text);
        } else if (block instanceof Report.Table table) {
            return table(table);
        } else if (block instanceof Report.Charts charts) {
            JPanel panel = panel("wrap 2, gap 20 6", "");
            for (Chart chart : charts.charts()) {
                JPanel figure = panel("wrap, gapy 2, hidemode 3", "");
                JLabel title = Widgets.heading(chart.title(), "semibold");
                title.setVisible(!chart.title().isEmpty());
                figure.add(title, "wmin 0");
                figure.add(new ReportChart(chart));
                panel.add(figure);
            }
            return panel;
        } else if (block instanceof Report.Pictures pictures) {
            boolean wide = pictures.pictures().get(0).wide();
            JPanel panel = panel(
                    "fillx, gap 20 14, wrap " + (wide ? 1 : 2),
                    wide ? "[0:0,grow,fill]" : "[0:0,grow,fill][0:0,grow,fill]");
            pictures.pictures().forEach(picture -> panel.add(picture(picture), "top"));
            return panel;
        }
        return block instanceof Report.Fold fold ? fold(fold) : opener((Report.Opener) block);
    }

    static JTextArea paragraph(Text text) {
        JTextArea area = Widgets.paragraph(text.text());
        area.putClientProperty(FlatClientProperties.STYLE, style(text.style()));
        return area;
    }

    private static String style(Style style) {
        return switch (style) {
            case QUIET -> "foreground: $Liege.quiet";
            case WARNING -> "foreground: $Liege.refusal";
            case STRONG -> "font: $semibold.font";
            case HEADING -> "font: $h3.font";
            case CODE -> "font: $monospaced.font";
            case PLAIN, NUMBER -> "";
        };
    }

    private JComponent table(Report.Table table) {
        int columns = table.rows().isEmpty() ? 1 : table.rows().get(0).size();
        boolean[] wraps = new boolean[columns];
        StringBuilder widths = new StringBuilder();
        for (int column = 0; column < columns; column++) {
            int at = column;
            wraps[at] = table.rows().stream()
                    .anyMatch(row ->
                            row.get(at) instanceof Text text && text.text().length() > LONG);
            widths.append(wraps[at] ? "[0:0,grow,fill]" : table.isNumeric(at) ? "[right]" : "[]");
        }
        JPanel panel = panel("gap 20 6, wrap " + columns, widths.toString());
        table.heads().forEach(head -> panel.add(Widgets.quiet(new JLabel(head))));
        for (List<Cell> row :
                table.rows().subList(0, Math.min(MOST_ROWS, table.rows().size()))) {
            for (int column = 0; column < columns; column++) {
                panel.add(cell(row.get(column), wraps[column]), wraps[column] ? "wmin 0" : "");
            }
        }
        if (table.rows().size() > MOST_ROWS) {
            panel.add(
                    Widgets.quiet(new JLabel(
                            say("The saved report has {0} more.", table.rows().size() - MOST_ROWS))),
                    "span");
        }
        return panel;
    }

    private JComponent cell(Cell cell, boolean wraps) {
        if (cell instanceof Report.Drawn drawn) {
            return new ReportChart(drawn.chart());
        } else if (cell instanceof Report.Link link) {
            return link("lab-game:" + link.game(), link.text(), () -> open.accept(link.trial(), link.game()));
        } else if (cell instanceof Report.Place place) {
            return place.at().file().startsWith("packs/")
                    ? Widgets.quiet(new JLabel(place.text()))
                    : link("lab-line:" + place.text(), place.text(), () -> reveal.accept(place.at()));
        }
        Text text = (Text) cell;
        JLabel label = new JLabel(text.text());
        label.putClientProperty(FlatClientProperties.STYLE, style(text.style()));
        return wraps ? paragraph(text) : label;
    }

    private static JButton link(String name, String text, Runnable action) {
        JButton button = Widgets.button(name, text, action);
        button.putClientProperty(FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_BORDERLESS);
        button.putClientProperty(
                FlatClientProperties.STYLE,
                "foreground: $Component.linkColor; margin: 0,0,0,0; minimumWidth: 0; minimumHeight: 0");
        button.setHorizontalAlignment(SwingConstants.LEADING);
        return button;
    }

    /** What is inside is made when it is first opened. */
    private JComponent fold(Report.Fold fold) {
        JPanel panel = panel("wrap, fillx, hidemode 3", "[0:0,grow,fill]");
        JPanel inside = panel("wrap, fillx", "[0:0,grow,fill]");
        inside.setVisible(false);
        JButton head = link("lab-fold", "+ " + fold.title(), () -> {});
        head.addActionListener(event -> {
            if (inside.getComponentCount() == 0) {
                fold.blocks().forEach(block -> inside.add(block(block), "wmin 0"));
            }
            inside.setVisible(!inside.isVisible());
            head.setText((inside.isVisible() ? "− " : "+ ") + fold.title());
        });
        panel.add(head, "growx 0");
        panel.add(inside, "gapleft 14, gapbottom 8");
        return panel;
    }

    private JComponent opener(Report.Opener opener) {
        JSpinner number = Widgets.named(
                new JSpinner(new SpinnerNumberModel(1, 1, opener.games(), 1)), "lab-number", say("The game's number"));
        JPanel panel = panel("fillx", "[][][0:0,grow,fill]");
        panel.add(number, "wmin 80");
        panel.add(Widgets.button(
                "lab-open", say("Open in the player"), () -> open.accept(opener.trial(), LabForm.typed(number))));
        panel.add(Widgets.paragraph(opener.text()), "wmin 0, gapleft 8");
        return panel;
    }

    private static JComponent picture(Report.Picture picture) {
        JPanel panel = panel("wrap, fillx, gapy 4", "[0:0,grow,fill]");
        panel.add(Widgets.heading(picture.title(), "semibold"), "wmin 0");
        panel.add(Widgets.named(new Scaled(picture.image()), "lab-map", picture.title()), "wmin 0");
        panel.add(new ReportChart(picture.key()));
        panel.add(paragraph(new Text(picture.caption(), Style.QUIET)), "wmin 0");
        return panel;
    }

    /** A picture as wide as it is given room for. */
    private static final class Scaled extends JPanel {
        private static final long serialVersionUID = 1L;

        private final transient BufferedImage image;

        Scaled(BufferedImage image) {
            this.image = image;
            addComponentListener(new ComponentAdapter() {
                @Override
                public void componentResized(ComponentEvent event) {
                    revalidate();
                }
            });
        }

        private int height() {
            return Math.max(1, getWidth() * image.getHeight() / image.getWidth());
        }

        @Override
        public Dimension getPreferredSize() {
            return new Dimension(1, height());
        }

        @Override
        protected void paintComponent(Graphics surface) {
            super.paintComponent(surface);
            Graphics2D g = (Graphics2D) surface.create();
            g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
            g.drawImage(image, 0, 0, getWidth(), height(), null);
            g.dispose();
        }
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
