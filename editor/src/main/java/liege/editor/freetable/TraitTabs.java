package liege.editor.freetable;

import static liege.editor.widget.EditorWords.say;

import java.awt.BorderLayout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import liege.editor.form.KeyControl;
import liege.editor.form.Picker;
import liege.editor.form.PickerOption;
import liege.editor.session.EditorSession;
import liege.model.Table;
import liege.model.Trait;
import liege.ui.Dialogs;
import liege.ui.Theme;
import liege.ui.Widgets;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The lower half of the page of traits: the commands, the states and the pieces of one. */
final class TraitTabs {
    private final EditorSession session;
    private final JTabbedPane tabs = Widgets.named(Theme.tabs(), "trait-tabs", say("Traits and commands"));
    private final Picker ready = new Picker("ready-command", say("Ready-made commands"));
    private final EntryList commands;
    private final EntryList states;
    private final EntryList automation;
    private final MemberChecklist members;
    private @Nullable Trait trait;
    private List<String> followed = List.of();
    private boolean syncing;

    TraitTabs(EditorSession session) {
        this.session = session;
        commands =
                new EntryList(session, "commands", say("Commands"), List.of(say("Key"), say("Does")), this::addCommand);
        states = new EntryList(session, "states", say("States"), List.of(say("Values"), say("Levels")), this::addState);
        automation = new EntryList(
                session,
                "automation",
                say("Automation"),
                List.of(say("Type")),
                () -> addAutomation(AutomationPart.VALUES));
        members = new MemberChecklist(session);
        ready.putClientProperty("JComboBox.isTableCellEditor", Boolean.TRUE);
        ready.addActionListener(event -> ready.chosen().filter(step -> !syncing).ifPresent(this::addReady));
        tabs.addTab(
                "", over(commands, ready, Widgets.button("add-command", say("Add a command") + "…", this::addCommand)));
        tabs.addTab(
                "",
                over(
                        states,
                        Widgets.button("add-state", say("Add a state") + "…", this::addState),
                        Widgets.quiet(new JLabel(say("A number that each piece keeps, such as its hits.")))));
        tabs.addTab("", members.component());
        tabs.addTab(
                "",
                over(
                        automation,
                        Stream.of(AutomationPart.values())
                                .map(part -> Widgets.button(
                                        "add-" + part.key(), "+ " + part.title() + "…", () -> addAutomation(part)))
                                .toArray(JComponent[]::new)));
    }

    private void addAutomation(AutomationPart part) {
        ask(part.title(), (to, name) -> part.add(session, TableEntry.of(to).under(part.key()), name));
    }

    private static JPanel over(EntryList list, JComponent... buttons) {
        JPanel tools = new JPanel(new MigLayout("insets 6 14 6 14"));
        Stream.of(buttons).forEach(button -> tools.add(button, "wmin 0"));
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(tools, BorderLayout.NORTH);
        panel.add(list.component());
        return panel;
    }

    JComponent component() {
        return tabs;
    }

    void show(Trait shown, TableEntry selected) {
        syncing = true;
        trait = shown;
        Table table = session.module().table();
        ready.offer(Stream.concat(
                        Stream.of(new PickerOption("", say("Add a ready-made command…"))),
                        CommandPreset.all(session.module(), shown).stream()
                                .map(each -> new PickerOption(each.step(), each.name())))
                .toList());
        ready.choose("");
        commands.show(
                shown.commands().stream()
                        .map(command -> new EntryList.Row(
                                TableEntry.of(shown, command),
                                !KeyClashes.rivals(table, shown, command.id(), command.key())
                                        .isEmpty(),
                                List.of(KeyControl.shown(command.key()), CommandSteps.describe(command))))
                        .toList(),
                selected.path());
        states.show(
                shown.states().stream()
                        .map(state -> new EntryList.Row(
                                TableEntry.of(shown, state),
                                false,
                                List.of(
                                        say("{0} to {1}", state.min(), state.max()),
                                        FreeTableView.names(state.levels()))))
                        .toList(),
                selected.path());
        members.show(TableEntry.of(shown));
        List<EntryList.Row> automated = AutomationPart.all(shown)
                .map(entry -> new EntryList.Row(
                        entry,
                        false,
                        List.of(AutomationPart.of(entry).orElseThrow().title())))
                .toList();
        automation.show(automated, selected.path());
        tabs.setTitleAt(3, say("Automation") + " (" + automated.size() + ")");
        tabs.setTitleAt(0, say("Commands") + " (" + shown.commands().size() + ")");
        tabs.setTitleAt(1, say("States") + " (" + shown.states().size() + ")");
        tabs.setTitleAt(2, say("Pieces and cards") + " (" + shown.kinds().size() + ")");
        if (!selected.path().equals(followed)) {
            followed = selected.path();
            if (followed.size() > 2) {
                tabs.setSelectedIndex(
                        selected.isAmong(TableEntry.COMMANDS) ? 0 : selected.isAmong(TableEntry.STATES) ? 1 : 3);
            } else if (shown.kinds().isEmpty()) {
                tabs.setSelectedIndex(2);
            } else if (shown.states().isEmpty()
                    && (tabs.getSelectedIndex() == 1 || shown.commands().isEmpty())) {
                tabs.setSelectedIndex(0);
            }
        }
        syncing = false;
    }

    private void addReady(String step) {
        session.finishTyping();
        Optional.ofNullable(trait)
                .ifPresent(to -> CommandPreset.all(session.module(), to).stream()
                        .filter(each -> each.step().equals(step))
                        .forEach(each -> each.add(session, to)));
    }

    private void addCommand() {
        ask(
                say("Add a command"),
                (to, name) -> CommandPreset.add(session, to, name, Map.of(CommandSteps.KEY, List.of())));
    }

    private void addState() {
        ask(
                say("Add a state"),
                (to, name) -> TableEntry.of(to)
                        .under(TableEntry.STATES)
                        .add(
                                session,
                                name,
                                new CommandSteps(session.module(), to)
                                        .states().stream().map(Trait.State::id),
                                Map.of()));
    }

    private void ask(String title, BiConsumer<Trait, String> add) {
        session.finishTyping();
        Optional.ofNullable(trait)
                .ifPresent(to -> Dialogs.name(session.window(), title, "").ifPresent(name -> add.accept(to, name)));
    }
}
