package org.halfplane.ui.view;

import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.halfplane.ui.state.Dialogs;
import org.halfplane.ui.state.DisplayState;
import org.halfplane.ui.state.DisplayState.Part;
import org.halfplane.ui.state.Workbench;
import org.halfplane.ui.state.files.OpenActions;
import org.halfplane.ui.state.pointer.PlotPointer;
import org.halfplane.ui.view.compare.CompareTab;
import org.halfplane.ui.view.data.DataSection;
import org.halfplane.ui.view.evaluate.EvaluateTab;
import org.halfplane.ui.view.files.FileControls;
import org.halfplane.ui.view.hidden.HiddenSpaceTab;
import org.halfplane.ui.view.lesson.LessonPanel;
import org.halfplane.ui.view.network.NetworkPanel;
import org.halfplane.ui.view.parts.Layouts;
import org.halfplane.ui.view.parts.UncachedScrollPane;
import org.halfplane.ui.view.parts.Visibility;
import org.halfplane.ui.view.regions.RegionsTab;
import org.halfplane.ui.view.settings.NetworkSection;
import org.halfplane.ui.view.settings.TrainingSection;
import org.halfplane.ui.view.table.TableTab;

/** Settings on the left, the picture in the middle, and what the network has learned on the right. */
public final class MainView extends BorderPane {
    private final Workbench bench;
    private final Dialogs dialogs;
    private final OpenActions opener;
    private final PlotPointer pointer;
    private final FileControls files;

    public MainView(Workbench bench, Dialogs dialogs) {
        this.bench = bench;
        this.dialogs = dialogs;
        DisplayState display = bench.display();
        Theme.follow(display);
        opener = new OpenActions(bench, dialogs);
        pointer = new PlotPointer(bench);
        files = new FileControls(bench, dialogs, opener);
        LessonPanel lessons = new LessonPanel(bench, dialogs, pointer);

        setTop(new Toolbar(bench, opener, pointer, lessons.menu(), files));
        Node data = Visibility.when(Visibility.kept(display, Part.DATA), new DataSection(bench, dialogs));
        VBox settings = new VBox(data, new NetworkSection(bench), new TrainingSection(bench));
        setLeft(Visibility.when(
                Visibility.kept(display, Part.DATA, Part.NODES, Part.STEEPNESS, Part.ACTIVATION, Part.TRAINING),
                column("left", settings)));
        TabPane tabs = tabs();
        VBox.setVgrow(tabs, Priority.ALWAYS);
        VBox centre = new VBox(new MessageBanner(bench.messages()), tabs);
        centre.setMinSize(0, 0);
        setCenter(centre);
        var learned = Visibility.kept(display, Part.DIAGRAM, Part.INEQUALITIES, Part.RULE, Part.SCORES);
        VBox right = column("right", new NetworkPanel(bench));
        Visibility.when(learned, right.getChildren().get(0));
        right.getChildren().add(0, lessons);
        setRight(Visibility.when(learned.or(lessons.visibleProperty()), right));
        setBottom(new StatusLine(bench));

        display.presentingProperty().subscribe(on -> Layouts.setStyle(this, "presenting", on));
        acceptDrops();
        ignoreStrayDrags();
    }

    /** Puts the scene, of which this is the root, on the stage. */
    public void attach(Stage stage, Scene scene) {
        Theme.style(scene, bench.display());
        Shortcuts.install(scene, bench, opener, pointer);
        stage.setScene(scene);
        files.attach(stage);
    }

    public OpenActions opener() {
        return opener;
    }

    private static VBox column(String side, VBox content) {
        content.getStyleClass().add("sections");
        ScrollPane scroll = new UncachedScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        VBox column = new VBox(scroll);
        column.getStyleClass().addAll("column", side);
        column.setMinHeight(0);
        return column;
    }

    private TabPane tabs() {
        DisplayState display = bench.display();
        TabPane pane = new TabPane();
        pane.setId("tabs");
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        for (DisplayState.Tab which : DisplayState.Tab.values()) {
            Tab tab = new Tab(which.title());
            pane.getTabs().add(tab);
            // A tab is built when it is first shown, and leaves the scene while hidden so that nothing in it paints.
            Consumer<Boolean> fill = shown -> {
                if (shown && tab.getUserData() == null) {
                    tab.setUserData(content(which, tab.selectedProperty()));
                }
                tab.setContent(shown ? (Node) tab.getUserData() : null);
            };
            tab.selectedProperty().subscribe(fill);
        }
        pane.getSelectionModel()
                .selectedIndexProperty()
                .subscribe((was, is) -> display.tabProperty().set(DisplayState.Tab.values()[is.intValue()]));
        display.tabProperty().subscribe(which -> pane.getSelectionModel().select(which.ordinal()));
        var headed = Visibility.kept(display, Part.TABS);
        // Held, since a binding that is not stops hearing.
        pane.getProperties().put(Part.TABS, headed);
        headed.subscribe(on -> Layouts.setStyle(pane, "headless", !on));
        return pane;
    }

    private Node content(DisplayState.Tab which, ObservableValue<Boolean> shown) {
        return switch (which) {
            case REGIONS -> new RegionsTab(bench, dialogs, pointer);
            case HIDDEN_SPACE -> new HiddenSpaceTab(bench, shown);
            case EVALUATE -> new EvaluateTab(bench, dialogs, shown);
            case COMPARE -> new CompareTab(bench, dialogs, shown);
            case TABLE -> new TableTab(bench, dialogs, shown);
        };
    }

    /** A press that closes a menu is swallowed, and a slider fails on a drag that it did not see begin. */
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
                opener.open(dropped.get(0).toPath());
            } else {
                bench.messages().tell("Drop one file at a time.");
            }
        });
    }
}
