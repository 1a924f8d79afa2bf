package org.halfplane.ui.view;

import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.halfplane.lesson.ActionTarget;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.WindowState;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.jobs.BackgroundTasks;
import org.halfplane.ui.state.tabs.HiddenSpaceViewModel;
import org.halfplane.ui.view.compare.CompareTab;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.ui.view.data.DataSection;
import org.halfplane.ui.view.evaluate.EvaluateTab;
import org.halfplane.ui.view.files.ExportMenu;
import org.halfplane.ui.view.files.FileControls;
import org.halfplane.ui.view.hidden.HiddenSpaceTab;
import org.halfplane.ui.view.lesson.LessonPanel;
import org.halfplane.ui.view.network.NetworkDiagram;
import org.halfplane.ui.view.network.NodeList;
import org.halfplane.ui.view.network.RuleCard;
import org.halfplane.ui.view.network.ScoreCards;
import org.halfplane.ui.view.regions.AxisControls;
import org.halfplane.ui.view.regions.LossStrip;
import org.halfplane.ui.view.regions.PlotTools;
import org.halfplane.ui.view.regions.RegionPlot;
import org.halfplane.ui.view.settings.NetworkSection;
import org.halfplane.ui.view.settings.TrainingSection;
import org.halfplane.ui.view.table.RowsView;
import org.halfplane.ui.view.table.TableTab;

/**
 * Settings on the left, the picture in the middle, and what the network has learned on the right. It gives each view the
 * view models that it needs.
 */
public final class MainView extends BorderPane {
    /** In a Regions tab shorter than this, the held inputs replace the loss curves so that the plot keeps its size. */
    private static final double HEIGHT_FOR_BOTH = 750;

    private final WindowState state;
    private final WorkspaceEditor editor;
    private final BackgroundTasks tasks;
    private final DisplayState display;
    private final FigureView.Factory figures;
    private final NodeList nodeList;

    public MainView(WindowState state) {
        this.state = state;
        editor = state.editor;
        tasks = state.tasks;
        display = state.display;
        figures = new FigureView.Factory(tasks, display);
        Theme.follow(display);
        nodeList = new NodeList(editor, state.selection, display, tasks);
        LessonPanel lessons = new LessonPanel(display, state.lessons, state.pointer);
        setTop(toolbar(lessons.menu()));

        setLeft(settingsColumn());
        VBox centre = new VBox(new MessageBanner(state.messages), tabs());
        centre.setMinSize(0, 0);
        setCenter(centre);
        setRight(resultsColumn(lessons));
        setBottom(new StatusLine(editor, state.training, tasks, state.pointer.readoutProperty()));

        display.presenting().subscribe(on -> Layouts.setStyle(this, "presenting", on));
        acceptDrops();
        ignoreStrayDrags();
    }

    /** Puts the scene, of which this is the root, on the stage. {@code exit} runs after the window has closed. */
    public void attach(Stage stage, Scene scene, Runnable exit) {
        Theme.style(scene, display);
        Shortcuts.install(scene, editor, state.training, display, state.opener, state.pointer);
        stage.setScene(scene);
        FileControls.attach(stage, editor, state.saving, state.recovery, exit);
    }

    private Node settingsColumn() {
        Node data = new DataSection(editor, state.training, display, tasks, state.selection, state.dataActions);
        Node network = new NetworkSection(editor, display, figures);
        Node training = new TrainingSection(editor, state.training, display);
        var shown = display.shows(Part.DATA, Part.NODES, Part.STEEPNESS, Part.ACTIVATION, Part.TRAINING);
        return Visibility.when(shown, column("left", part(Part.DATA, data), network, training));
    }

    private Node resultsColumn(LessonPanel lessons) {
        Node diagram = part(Part.DIAGRAM, new NetworkDiagram(editor, state.selection, figures));
        Node rule = part(Part.RULE, new RuleCard(editor, tasks));
        Node scores = part(Part.SCORES, new ScoreCards(editor, state.training, tasks));
        VBox column = column("right", diagram, part(Part.INEQUALITIES, nodeList), rule, scores);
        var shown = display.shows(Part.DIAGRAM, Part.INEQUALITIES, Part.RULE, Part.SCORES);
        Visibility.when(shown, column.getChildren().get(0));
        column.getChildren().add(0, lessons);
        return Visibility.when(shown.or(lessons.visibleProperty()), column);
    }

    private Node toolbar(Node lessons) {
        Node open = OpenMenus.open(state.opener, state.recents.files());
        Supplier<Node> shapes = () -> new ShapeControls(editor, state.training, tasks, state.loader);
        Node examples = OpenMenus.examples(state.opener, state.pointer, display, shapes);
        Node save = FileControls.saveButton(state.saving, state.exports, state.recovery);
        Node files = Layouts.row(save, new ExportMenu(editor, tasks, state.exports, state.predictAction).button());
        Node sources = Layouts.row(Visibility.when(display.presenting().not(), open), examples, lessons);
        return new Toolbar(editor, state.training, display, sources, files);
    }

    private Node part(Part part, Node node) {
        return Visibility.when(display.shows(part), node);
    }

    private static VBox column(String side, Node... sections) {
        Node scroll = Layouts.scrolling(Layouts.styled(new VBox(sections), "sections"));

        VBox column = Layouts.styled(new VBox(scroll), "column", side);
        column.setMinHeight(0);
        return column;
    }

    private TabPane tabs() {
        TabPane pane = Layouts.withId("tabs", Layouts.growing(new TabPane()));
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        for (ActionTarget.Tab which : ActionTarget.Tab.values()) {
            Tab tab = new Tab(which.title());
            pane.getTabs().add(tab);
            // A tab is built when it is first shown, and leaves the scene while hidden so that nothing in it paints.
            tab.selectedProperty().subscribe(shown -> {
                if (shown && tab.getUserData() == null) {
                    tab.setUserData(content(which, tab.selectedProperty()));
                }
                tab.setContent(shown ? (Node) tab.getUserData() : null);
            });
        }
        var selected = pane.getSelectionModel().selectedIndexProperty();
        selected.subscribe((was, is) -> display.tab().set(ActionTarget.Tab.values()[is.intValue()]));
        display.tab().subscribe(which -> pane.getSelectionModel().select(which.ordinal()));
        var showsHeaders = display.shows(Part.TABS);
        // Keep a strong reference: JavaFX holds bindings weakly.
        pane.getProperties().put(Part.TABS, showsHeaders);
        showsHeaders.subscribe(on -> Layouts.setStyle(pane, "headless", !on));
        return pane;
    }

    private Node content(ActionTarget.Tab which, ObservableValue<Boolean> shown) {
        return switch (which) {
            case REGIONS -> regionsTab();
            case HIDDEN_SPACE ->
                new HiddenSpaceTab(editor, state.selection, figures, new HiddenSpaceViewModel(editor, tasks, shown));
            case EVALUATE ->
                new EvaluateTab(editor, state.selection, state.training, figures, tasks, state.predictAction, shown);
            case COMPARE -> new CompareTab(editor, figures, state.comparing, shown);
            case TABLE -> {
                var rows = new RowsView(editor, state.selection, display, tasks, state.dataActions, shown);
                yield new TableTab(editor, state.selection, state.dataActions, rows);
            }
        };
    }

    private Node regionsTab() {
        VBox tab = Layouts.styled(new VBox(), "regions");
        Node plot = new RegionPlot(
                editor, state.selection, figures, state.viewActions, state.overlays, state.pointer, nodeList);

        AxisControls axes = new AxisControls(editor, state.viewActions);
        var isShort = tab.heightProperty().lessThan(HEIGHT_FOR_BOTH);
        var crowded = display.shows(Part.TOOLS).and(axes.holdingProperty()).and(isShort);
        Node loss = new LossStrip(editor, state.training, figures);
        Visibility.when(display.shows(Part.LOSS).and(crowded.not()), loss);
        Node tools = new PlotTools(editor, state.exports, state.viewActions, state.overlays, state.pointer);
        tab.getChildren().addAll(part(Part.TOOLS, tools), Layouts.growing(plot), part(Part.TOOLS, axes), loss);
        return tab;
    }

    /** JavaFX swallows the press that closes a menu, and a slider throws if it then gets the drag without the press. */
    private void ignoreStrayDrags() {
        boolean[] pressed = {false};
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> pressed[0] = true);
        addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                event -> pressed[0] = event.isPrimaryButtonDown() || event.isSecondaryButtonDown());
        addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!pressed[0]) {
                event.consume();
            }
        });
    }

    private void acceptDrops() {
        setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        setOnDragDropped(event -> {
            var dropped = event.getDragboard().getFiles();
            event.setDropCompleted(dropped.size() == 1);
            if (dropped.size() == 1) {
                state.opener.open(dropped.get(0).toPath());
            } else {
                state.messages.tell("Drop one file at a time.");
            }
        });
    }
}
