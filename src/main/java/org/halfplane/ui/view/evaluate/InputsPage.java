package org.halfplane.ui.view.evaluate;

import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.halfplane.model.Model;
import org.halfplane.model.Target;
import org.halfplane.plot.Box;
import org.halfplane.plot.ViewSettings;
import org.halfplane.plot.diagnostic.ImportanceFigure;
import org.halfplane.plot.diagnostic.ProfileFigure;
import org.halfplane.text.Formats;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.view.controls.Buttons;
import org.halfplane.ui.view.controls.ComboBoxes;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.ui.view.controls.Layouts;
import org.halfplane.ui.view.controls.Visibility;
import org.halfplane.workflow.results.InputRanking;
import org.jspecify.annotations.Nullable;

/** Which inputs matter, and how the prediction moves with each. */
final class InputsPage extends VBox {
    private final WorkspaceEditor editor;
    private final ComboBox<String> target = ComboBoxes.ofNames("profile-target", "Target", this::choose);
    private final HBox targetRow = Layouts.row(new Label("Target"), target);
    private final FigureView<Box> importance;
    private final FigureView<List<ProfileFigure.Chart>> profiles;
    private final Button typical;
    private final Label note = Layouts.note("");
    private @Nullable InputRanking shown;
    private ProfileFigure.@Nullable Chart dragged;

    InputsPage(WorkspaceEditor editor, FigureView.Factory figures) {
        this.editor = editor;
        getStyleClass().add("section");
        importance = figures.create("Importance of the inputs");
        profiles = Layouts.withId("profiles", Layouts.growing(figures.create("Profiles")));
        String hint = "Hold every input at its median or commonest value";
        Runnable release = () -> editor.changeView(view -> view.holding(Map.of()));
        typical = Buttons.link("typical-point", "Back to typical values", hint, release);
        profiles.setOnMouseMoved(event -> profiles.setCursor(under(event) == null ? Cursor.DEFAULT : Cursor.H_RESIZE));
        profiles.setOnMousePressed(event -> {
            dragged = under(event);
            drag(event);
        });
        profiles.setOnMouseDragged(this::drag);
        getChildren().addAll(targetRow, importance, profiles, Layouts.row(note, Layouts.spacer(), typical));
        widthProperty().subscribe(width -> draw());
    }

    private void choose(String name) {
        editor.changeView(view -> view.withAnswer(target.getItems().indexOf(name)));
    }

    private ProfileFigure.@Nullable Chart under(MouseEvent event) {
        Point2D at = profiles.point(event);
        return profiles.drawnLayout().orElse(List.of()).stream()
                .filter(chart -> chart.axes().box().inset(-8).contains(at.getX(), at.getY()))
                .findFirst()
                .orElse(null);
    }

    private void drag(MouseEvent event) {
        ProfileFigure.Chart chart = dragged;
        if (chart != null) {
            double value = chart.valueAt(profiles.point(event).getX());
            editor.changeView(view -> view.holding(chart.input().name(), value));
        }
    }

    void show(InputRanking ranking) {
        shown = ranking;
        draw();
    }

    private void draw() {
        InputRanking ranking = shown;
        if (ranking == null) {
            return;
        }
        Model model = ranking.model().withCut(editor.workspace().model().cut());
        ViewSettings view = editor.workspace().view();
        List<String> names = model.target().names();
        double zoom = profiles.zoom();
        Visibility.set(targetRow, model.target() instanceof Target.Numbers && names.size() > 1);
        ComboBoxes.select(target, names, names.get(ranking.answer()));
        ImportanceFigure bars = new ImportanceFigure(model, ranking.answer(), ranking.ranked());
        Visibility.set(importance, !ranking.ranked().isEmpty());
        importance.setMinHeight(zoom * bars.height(getWidth() / zoom));
        importance.show(bars);
        ProfileFigure curves = new ProfileFigure(model, ranking.profiles(), view.point(model), ranking.answer());
        profiles.setMinHeight(zoom * curves.height(getWidth() / zoom));
        profiles.setMaxHeight(1.8 * profiles.getMinHeight());
        profiles.show(curves);
        typical.setVisible(!view.held().isEmpty());
        int inputs = model.encoding().inputs().size();
        int drawn = ranking.profiles().size();
        String partial = "Only " + drawn + " of the " + Formats.count(inputs) + " inputs are shown.";
        String caveat = "Inputs that rise and fall together can share or hide each other's importance.";
        note.setText(drawn < inputs ? partial : caveat);
    }
}
