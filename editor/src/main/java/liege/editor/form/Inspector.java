package liege.editor.form;

import static liege.editor.widget.EditorWords.say;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import liege.editor.session.EditorSession;
import liege.editor.widget.CounterIcon;
import liege.editor.widget.EditorIcon;
import liege.model.Module;
import liege.ui.FullWidthScrollable;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows the form of whatever is selected. While its layout stays the same, only the values are renewed. */
public final class Inspector extends JPanel implements FullWidthScrollable {
    private static final long serialVersionUID = 1L;
    private static final int COUNTERS_WIDTH = 220;
    private static final int COUNTER_HEIGHT = 170;

    private final transient EditorSession session;
    private final transient Function<EditorSession, Form> forms;
    private final JLabel title = Widgets.heading("", "h3");
    private final JLabel subtitle = Widgets.quiet(new JLabel());
    private final transient List<FieldControl> controls = new ArrayList<>();
    private final transient List<Consumer<Form.Row>> renewers = new ArrayList<>();
    private transient List<?> layout = List.of();
    private transient List<?> subject = List.of();
    private transient @Nullable Module module;

    /** Whoever makes one refreshes it. */
    public Inspector(EditorSession session, String name, Function<EditorSession, Form> forms) {
        super(new MigLayout("insets 12, fillx, wrap 2, gapy 5", "[72::120]10[0:0,grow,fill]"));
        this.session = session;
        this.forms = forms;
        Widgets.named(this, name, say("Inspector"));
        title.setName(name + "-title");
        session.onFinishTyping(() -> List.copyOf(controls).forEach(FieldControl::finish));
    }

    public void focus() {
        controls.stream().findFirst().ifPresent(control -> control.input().requestFocusInWindow());
    }

    public void refresh() {
        List<?> now = List.of(session.page(), session.selection());
        boolean sameSubject = now.equals(subject);
        if (sameSubject && module == session.module() && !session.isRefusing()) {
            return;
        }
        if (!sameSubject) {
            List.copyOf(controls).forEach(FieldControl::finish);
        }
        subject = now;
        module = session.module();
        Form form = forms.apply(session);
        form.rows().replaceAll(row -> TranslatedRows.of(session, row));
        title.setText(session.words().text(form.title()));
        subtitle.setText(session.words().text(form.subtitle()));
        List<?> needed = form.rows().stream().map(Inspector::layoutOf).toList();
        if (!sameSubject || !needed.equals(layout)) {
            layout = needed;
            build(form, sameSubject);
        }
        for (int i = 0; i < form.rows().size(); i++) {
            renewers.get(i).accept(form.rows().get(i));
        }
    }

    private static Object layoutOf(Form.Row row) {
        if (row instanceof Form.Field field) {
            return List.of(field.id(), field.label(), field.help(), field.input());
        }
        if (row instanceof Form.Item item) {
            return List.of(item.id(), item.text());
        }
        return row instanceof Form.Button button ? button.text() : row instanceof Form.Counters ? "counters" : row;
    }

    private void build(Form form, boolean keepFocus) {
        String focused = controls.stream()
                .map(FieldControl::input)
                .filter(input -> keepFocus && input.hasFocus())
                .map(Component::getName)
                .findFirst()
                .orElse("");
        removeAll();
        controls.clear();
        renewers.clear();
        add(title, "span, wmin 0");
        add(subtitle, "span, wmin 0, gapbottom 6");
        form.rows().forEach(row -> renewers.add(row(row)));
        controls.stream()
                .map(FieldControl::input)
                .filter(input -> focused.equals(input.getName()))
                .findFirst()
                .ifPresent(Component::requestFocusInWindow);
        revalidate();
        repaint();
    }

    /** Adds a row's components, and returns the way to renew them from the same row of a later form. */
    private Consumer<Form.Row> row(Form.Row row) {
        boolean editable = !session.document().draft().isPacked();
        if (row instanceof Form.Field field) {
            FieldControl control = FieldControl.of(field, session);
            JLabel label = new JLabel(field.label());
            label.setLabelFor(control.input());
            label.setToolTipText(field.help().isEmpty() ? field.label() : field.help());
            boolean tall = field.input() instanceof FieldInput.Prose
                    || field.input() instanceof FieldInput.Formula
                    || field.input() instanceof FieldInput.Ruled;
            boolean explained =
                    field.input() instanceof FieldInput.Ruled && !field.help().isEmpty();
            add(label, explained ? "span, gaptop 8" : tall ? "span" : "wmin 0");
            if (explained) {
                label.putClientProperty(FlatClientProperties.STYLE_CLASS, "semibold");
                add(Widgets.quiet(Widgets.paragraph(field.help())), "span, growx, wmin 0");
            }
            add(control.component(), tall ? "span, growx, wmin 0" : "wmin 0");
            control.input().setEnabled(editable);
            controls.add(control);
            return later -> control.show((Form.Field) later);
        }
        if (row instanceof Form.Button first) {
            Runnable[] action = {first.action()};
            JButton button = Widgets.button(first.id(), first.text(), () -> action[0].run());
            button.setEnabled(editable);
            button.setToolTipText(first.text());
            add(button, "span, gaptop 10, wmin 0");
            return later -> action[0] = ((Form.Button) later).action();
        }
        if (row instanceof Form.Counters) {
            JPanel strip = Widgets.named(new JPanel(new MigLayout("insets 0")), "counters", say("Preview"));
            add(strip, "span, center, gapbottom 8");
            return later -> counters(strip, (Form.Counters) later);
        }
        if (row instanceof Form.Item item) {
            return item(item, editable);
        }
        if (row instanceof Form.Warning warning) {
            add(new JLabel(EditorIcon.WARNING), "span, split 2, top, grow 0");
            add(Widgets.named(Widgets.paragraph(warning.text()), "form-warning", say("Warning")), "growx, wmin 0");
        } else if (row instanceof Form.Heading heading) {
            add(Widgets.heading(heading.text(), "semibold"), "span, split 2, gaptop 10, wmin 0");
            add(new JSeparator(), "growx, gaptop 10");
        } else if (row instanceof Form.Note note) {
            add(Widgets.quiet(Widgets.paragraph(note.text())), "span, growx, wmin 0, gaptop 10");
        }
        return later -> {};
    }

    private Consumer<Form.Row> item(Form.Item first, boolean editable) {
        Form.Item[] item = {first};
        JButton raise = Widgets.tool("raise-" + first.id(), "↑", say("Move {0} up", first.text()), () -> {
            session.finishTyping();
            Optional.ofNullable(item[0].raise()).ifPresent(Runnable::run);
        });
        JButton remove = Widgets.tool("remove-" + first.id(), "×", say("Delete {0}", first.text()), () -> {
            session.finishTyping();
            item[0].remove().run();
        });
        raise.setEnabled(editable && first.raise() != null);
        remove.setEnabled(editable);
        add(Widgets.heading(first.text(), "semibold"), "span, split 4, gaptop 6, wmin 0");
        add(new JSeparator(), "growx, gaptop 6");
        add(raise, "gaptop 6, grow 0");
        add(remove, "gaptop 6, gapleft 0, grow 0");
        return later -> item[0] = (Form.Item) later;
    }

    private static void counters(JPanel strip, Form.Counters row) {
        strip.removeAll();
        int size = Math.min(COUNTER_HEIGHT, COUNTERS_WIDTH / row.looks().size());
        row.looks().forEach(look -> strip.add(new JLabel(new CounterIcon(row.painter(), look, size))));
        strip.revalidate();
        strip.repaint();
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(UIScale.scale(280), getPreferredSize().height);
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() > getPreferredSize().height;
    }
}
