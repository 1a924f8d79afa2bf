package org.halfplane.ui.view.network;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.model.Model;
import org.halfplane.net.Network;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.jobs.DerivedValue;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.NodeBadge;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Each node's inequality in the table's units, with its real steepness and what can be done to it. */
public final class NodeList extends VBox {
    private static final int MOST_ROWS = 4;

    private record Entry(int node, String inequality, String detail, boolean muted) {}

    private final WorkspaceEditor editor;
    private final Selection selection;
    private final DisplayState display;
    private final NodeMenu nodeMenu;
    private final ObservableValue<@Nullable List<Entry>> entries;

    /** Its items are node numbers. Each row updates its own text, because replacing the items restyles every row. */
    private final ListView<Integer> list = Layouts.withId("nodes", Layouts.styled(new ListView<>(), "bare-list"));

    private final Label linear =
            Layouts.note("None: this is the linear model. Draw a line on the plot, or press Add, to give it one.");

    public NodeList(WorkspaceEditor editor, Selection selection, DisplayState display, BackgroundTasks tasks) {
        this.editor = editor;
        this.selection = selection;
        this.display = display;
        nodeMenu = new NodeMenu(editor, selection);
        getStyleClass().add("section");

        list.setAccessibleText("Hidden nodes");
        list.setCellFactory(view -> new Row());

        Runnable addNode = () -> editor.edit("Add a node", HandEdits::addAcross);
        Runnable clear = () -> editor.edit("Clear the network", HandEdits::blank);
        var add = Buttons.link("add-node", "Add", "Add a node through the middle of the plot", addNode);
        var blank = Buttons.link("blank", "Clear", "Remove every node, to build a network by hand", clear);
        var top = Layouts.row(Layouts.heading("Each node is on where"), Layouts.spacer(), add, blank);
        getChildren().addAll(top, list, linear);
        entries = DerivedValue.of(
                editor, tasks, visibleProperty(), Workspace::model, (now, progress) -> entries(now.model()));
        entries.subscribe(this::show);
        display.palette().subscribe(palette -> list.refresh());
        selection.hoveredNode().subscribe(node -> {
            if (node.intValue() >= 0 && !list.isHover() && list.getItems().size() > MOST_ROWS) {
                list.scrollTo(Math.max(0, node.intValue() - 1));
            }
        });
    }

    private void show(@Nullable List<Entry> entries) {
        if (entries == null) {
            return;
        }
        boolean lengthy = editor.workspace().model().encoding().width() > 2;
        double each = lengthy ? 4.5 : 3.1;
        // A partly visible row shows that the list goes on.
        double rows = entries.size() <= MOST_ROWS ? entries.size() : lengthy ? MOST_ROWS - 0.6 : MOST_ROWS + 0.4;
        list.setStyle("-fx-fixed-cell-size: " + each + "em; -fx-pref-height: " + (each * rows + 0.3) + "em");
        if (list.getItems().size() != entries.size()) {
            list.getItems().setAll(entries.stream().map(Entry::node).toList());
        }
        Visibility.set(list, !entries.isEmpty());
        Visibility.set(linear, entries.isEmpty());
    }

    private static List<Entry> entries(Model model) {
        return IntStream.range(0, model.network().hidden())
                .mapToObj(node -> entry(model, node))
                .toList();
    }

    private static Entry entry(Model model, int node) {
        Network network = model.network();
        Network.Node state = network.nodes().get(node);
        StringJoiner detail = new StringJoiner(" · ");
        if (state.pinned()) {
            detail.add("pinned");
        }
        if (network.activation().hasSteepness()) {
            detail.add("steepness " + Formats.number(network.steepness(node), 3));
        }
        if (state.muted()) {
            detail.add("muted");
        } else if (network.shape().outputs() == 1) {
            detail.add("output weight " + Formats.number(network.outputWeight(0, node), 3));
        }
        return new Entry(node, HalfPlane.of(model, node).text(), detail.toString(), state.muted());
    }

    private static String clip(String text, int most) {
        return text.length() > most ? text.substring(0, most) + "…" : text;
    }

    private final class Row extends ListCell<Integer> {
        private final NodeBadge badge = new NodeBadge();
        private final Label inequality = Layouts.label("", "inequality");
        private final Label detail = Layouts.label("", "note", "tiny");
        private final Button mute =
                Buttons.link("mute", "mute", "Take the node out of the output", () -> nodeMenu.toggleMute(getIndex()));
        private final HBox content;

        Row() {
            var flip = Buttons.link("flip", "flip", "Swap its on side", () -> nodeMenu.flip(getIndex()));
            var more =
                    Buttons.iconButton("node-menu", Feather.MORE_VERTICAL, "Weights, pin and remove", this::showMenu);
            more.getStyleClass().add("link");
            HBox actions = Layouts.styled(Layouts.row(detail, Layouts.spacer(), mute, flip, more), "actions");
            inequality.setWrapText(true);
            inequality.setTooltip(new Tooltip());
            inequality.getTooltip().setWrapText(true);
            inequality.getTooltip().setMaxWidth(520);
            VBox words = Layouts.growing(Layouts.styled(new VBox(inequality, actions), "words"));
            words.setMinWidth(0);
            content = Layouts.styled(Layouts.row(badge, words), "node-row");
            content.prefHeightProperty().bind(heightProperty().subtract(2));
            content.setMinHeight(0);
            setPrefWidth(0);
            setOnMouseEntered(event -> selection.hoveredNode().set(isEmpty() ? Selection.NONE : getIndex()));
            setOnMouseExited(event -> selection.hoveredNode().set(Selection.NONE));
            setOnContextMenuRequested(event -> showMenu());
            Visibility.whileInScene(this, selection.hoveredNode())
                    .subscribe(
                            node -> Layouts.setStyle(content, "hovered", !isEmpty() && node.intValue() == getIndex()));
            Visibility.whileInScene(this, entries).subscribe((was, is) -> refresh());
        }

        private void showMenu() {
            if (!isEmpty() && getIndex() < editor.network().hidden()) {
                ContextMenu menu = new ContextMenu();
                menu.getItems().setAll(nodeMenu.items(getIndex(), getListView()));
                menu.show(content, Side.BOTTOM, 30, 0);
            }
        }

        @Override
        protected void updateItem(@Nullable Integer node, boolean empty) {
            super.updateItem(node, empty);
            refresh();
        }

        private void refresh() {
            List<Entry> all = entries.getValue();
            Integer node = getItem();
            Entry entry = all == null || node == null || node >= all.size() ? null : all.get(node);
            setGraphic(entry == null ? null : content);
            if (entry != null) {
                badge.show(entry.node(), display.palette().get());
                inequality.setText(clip(entry.inequality(), 300));
                inequality.getTooltip().setText(clip(entry.inequality(), 3_000));
                inequality.setOpacity(entry.muted() ? 0.5 : 1);
                detail.setText(entry.detail());
                mute.setText(entry.muted() ? "unmute" : "mute");
                setAccessibleText(Model.nodeName(entry.node()) + " is on where " + inequality.getText());
            }
        }
    }
}
