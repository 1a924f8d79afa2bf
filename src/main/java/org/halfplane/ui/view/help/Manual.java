package org.halfplane.ui.view.help;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.halfplane.io.BundledText;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.StageSizing;

/** The pages under docs/, which ship in the jar, in a window of their own. It needs no browser and no network. */
public final class Manual extends BorderPane {
    static final String FOLDER = "/org/halfplane/docs/";

    record Page(String file, String title) {
        /** What the list of contents shows. */
        @Override
        public String toString() {
            return title;
        }
    }

    static final List<Page> PAGES = List.of(
            new Page("guide.md", "User guide"),
            new Page("tables.md", "Tables"),
            new Page("teaching.md", "Teaching"),
            new Page("evaluating.md", "Comparing and evaluating"),
            new Page("exports.md", "Exports"),
            new Page("command-line.md", "Command line"),
            new Page("formats.md", "File formats"),
            new Page("methods.md", "Methods"),
            new Page("benchmarks.md", "Benchmarks"),
            new Page("installing.md", "Installing"),
            new Page("architecture.md", "Architecture"),
            new Page("licences.md", "Licences"));

    private Manual() {
        setId("manual");
        ListView<Page> contents = Layouts.withId("contents", new ListView<>());
        contents.setAccessibleText("Contents");
        contents.getItems().setAll(PAGES);
        // The list would otherwise consume Esc before the window's shortcut sees it.
        contents.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                getScene().getWindow().hide();
            }
        });
        var scroll = Layouts.scrolling(null);
        var selection = contents.getSelectionModel();
        selection.selectFirst();
        selection.selectedItemProperty().subscribe(page -> {
            if (page != null) {
                scroll.setContent(new MarkdownPage(read(page.file()), selection::select));
                scroll.setVvalue(0);
            }
        });
        setLeft(contents);
        setCenter(scroll);
    }

    /** Opens it beside the window of this node, or brings it forward if it is open. */
    public static void show(Node beside) {
        Scene main = beside.getScene();
        if (main.getProperties().get(Manual.class) instanceof Stage open && open.isShowing()) {
            open.toFront();
            return;
        }
        Scene scene = new Scene(new Manual());
        scene.getStylesheets().setAll(main.getStylesheets());
        Stage stage = new Stage();
        stage.initOwner(main.getWindow());
        stage.setTitle("Halfplane manual");
        stage.setScene(scene);
        scene.getAccelerators().put(KeyCombination.valueOf("Esc"), stage::hide);
        main.getProperties().put(Manual.class, stage);
        StageSizing.show(stage, 1040, main.getHeight() - 40, main.getWindow());
    }

    static String read(String file) {
        return BundledText.text("docs/" + file);
    }
}
