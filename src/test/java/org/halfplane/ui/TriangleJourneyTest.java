package org.halfplane.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import org.halfplane.Tables;
import org.halfplane.geometry.HalfPlane;
import org.halfplane.model.Predictions;
import org.halfplane.model.recipe.NetworkRecipe;
import org.halfplane.model.recipe.TrainingMethod;
import org.halfplane.plot.Palette;
import org.halfplane.plot.region.NodeSegment;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.training.StatusText;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.ui.view.controls.FigureView;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TriangleJourneyTest extends WindowTest {
    @TempDir
    Path folder;

    private RegionLayout layout() {
        FigureView<RegionLayout> plot = find("#regions");
        return read(() -> plot.drawnLayout().orElseThrow());
    }

    private Point2D onScreen(double x, double y) {
        return read(() -> this.<Node>find("#regions").localToScreen(x, y));
    }

    private Point2D spot(double u, double v) {
        return onScreen(layout().axes().px(u), layout().axes().py(v));
    }

    private void stroke(Point2D from, Point2D to) {
        moveTo(from).press(MouseButton.PRIMARY).moveTo(to).release(MouseButton.PRIMARY);
        settle();
    }

    private static double correct(Workspace workspace) {
        Predictions predictions = Tables.predictions(workspace.model(), workspace.table());
        return IntStream.range(0, predictions.size())
                        .filter(row -> predictions.chosen(row)
                                == workspace.problem().truth().classOf(row))
                        .count()
                / (double) predictions.size();
    }

    private List<String> texts(String query) {
        return read(() -> from(this.<Node>find(query)).lookup(".label").queryAllAs(Label.class).stream()
                .map(label -> label.getText().replace('\u2004', ' '))
                .toList());
    }

    @Test
    void itOpensOnTheTrainedTriangleAndBetaMeltsIt() {
        assertThat(correct(workspace())).isGreaterThan(0.98);
        assertThat(texts("#rule")).contains("signal = H1 AND H2 AND H3");
        assertThat(texts("#nodes"))
                .containsAll(HalfPlane.of(workspace().model()).stream()
                        .map(HalfPlane::text)
                        .toList());
        moveTo(spot(5, 4));
        assertThat(text("#readout")).matches("v1 [45][.\\d]* +v2 [34][.\\d]* +→ +signal (0\\.9\\d+|1\\.000)");

        double[] weights = workspace().model().network().weights();
        enter("#beta-field", "0,5");
        assertThat(layout().scene().model().network().beta()).isEqualTo(0.5);
        assertThat(workspace().model().network().weights()).isEqualTo(weights);
        assertThat(correct(workspace())).isLessThan(0.8);
        click("#undo");
        enter("#beta-field", "1,000");
        assertThat(lookup("“1,000” has two readings. Type 1000, or 1.000.").queryAll())
                .isNotEmpty();
        assertThat(workspace().recipe().network().beta()).isEqualTo(20);
        push(KeyCode.ESCAPE);
        enter("#hidden-field", "70");
        assertThat(layout().scene().model().network().hidden()).isEqualTo(70);
        enter("#hidden-field", "2000");
        assertThat(workspace().recipe().network().hidden()).isEqualTo(70);
        assertThat(lookup("Type a whole number from 0 to 1024").queryAll()).isNotEmpty();
        push(KeyCode.ESCAPE);
    }

    @Test
    void theTriangleIsBuiltByHandInFiveGestures() {
        click("#blank");
        assertThat(workspace().model().network().hidden()).isZero();
        click("#tool-line");
        stroke(spot(1.2, 2), spot(5, 8.6));
        stroke(spot(8.8, 2), spot(5, 8.6));
        stroke(spot(1.2, 2), spot(8.8, 2));

        assertThat(workspace().byHand()).isTrue();
        assertThat(correct(workspace())).isGreaterThan(0.97);
        assertThat(texts("#rule")).contains("signal = H1 AND H2 AND H3");
        click("#undo");
        assertThat(workspace().model().network().hidden()).isEqualTo(2);
    }

    @Test
    void aLineIsMovedTurnedFlippedAndShownAlone() {
        Workspace before = workspace();
        NodeSegment base = layout().segmentOf(2).orElseThrow();
        moveTo(onScreen(base.x(0.5), base.y(0.5)));
        await(() -> app.selection.hoveredNode().get() == 2);
        settle();
        assertThat(layout().scene().soloNode()).isEqualTo(2);

        stroke(onScreen(base.x(0.5), base.y(0.5)), spot(5, 4));
        NodeSegment moved = layout().segmentOf(2).orElseThrow();
        assertThat(layout().axes().v(moved.y(0.5))).isCloseTo(4, within(0.05));
        assertThat(correct(workspace())).isLessThan(0.92);

        stroke(onScreen(moved.handleX(1), moved.handleY(1)), onScreen(moved.handleX(1), moved.handleY(1) - 80));
        NodeSegment turned = layout().segmentOf(2).orElseThrow();
        assertThat(turned.offset(moved.handleX(0), moved.handleY(0))).isCloseTo(0, within(1.5));
        assertThat(turned.offset(moved.handleX(1), moved.handleY(1) - 80)).isCloseTo(0, within(1.5));

        doubleClickOn(onScreen(turned.x(0.5), turned.y(0.5)));
        settle();
        assertThat(layout().segmentOf(2).orElseThrow().onY()).isCloseTo(-turned.onY(), within(1e-9));
        for (int edit = 0; edit < 3; edit++) {
            push(KeyCode.SHORTCUT, KeyCode.Z);
        }
        assertThat(workspace().model()).isEqualTo(before.model());
    }

    @Test
    void thePlotZoomsPansAndShowsAForwardPass() {
        double span = layout().axes().x().span();
        moveTo(spot(5, 5)).scroll(3, VerticalDirection.UP);
        settle();
        assertThat(layout().axes().x().span()).isNotCloseTo(span, within(0.01));
        double left = layout().axes().x().min();
        stroke(spot(5, 5), spot(6, 5));
        assertThat(layout().axes().x().min()).isCloseTo(left - 1, within(0.1));
        click("#fit");
        assertThat(layout().axes().x().span()).isEqualTo(span);

        var encoded = workspace().problem().encoded();
        clickOn(spot(encoded.value(0, 0), encoded.value(0, 1)));
        settle();
        assertThat(texts("#forward-pass"))
                .anyMatch(text -> text.startsWith("Forward pass of row"))
                .anyMatch(text -> text.startsWith("σ(z) = "))
                .contains("H3");
    }

    @Test
    void trainingIsSteppedStoppedAndReplayed() {
        act(() -> {
            app.training.retrainOnChangeProperty().set(false);
            app.editor.set(NetworkRecipe.METHOD, TrainingMethod.BACKPROP);
        });
        for (int step = 0; step < 3; step++) {
            int number = step;
            clickOn("#step");
            await(() -> !app.editor.workspace().isStale()
                    && app.editor.workspace().trace().steps().size() == number + 1);
        }
        assertThat(read(app.training.stateProperty()::get)).isEqualTo(TrainingControl.State.PAUSED);
        var start = workspace().trace().steps().get(0).network();
        var stopped = workspace().model().network();
        click("#stop");
        assertThat(workspace().model().network()).isEqualTo(stopped).isNotEqualTo(start);

        click("#train");
        var trained = workspace().model().network();
        click("#loss");
        assertThat(layout().scene().model().network()).isNotIn(start, trained);
        click("#rewind");
        assertThat(layout().scene().model().network()).isEqualTo(start);
        int[] heldOut = workspace().problem().split().heldOut();
        click("#new-start");
        assertThat(workspace().model().network()).isNotIn(start, trained);
        assertThat(workspace().problem().split().heldOut()).isEqualTo(heldOut);
        assertThat(text("#standing")).isEqualTo("The network clearly beats the linear model.");
    }

    @Test
    void divergenceIsExplainedEvenIfTheNetworkNeverMoved() {
        act(() -> app.editor.set(NetworkRecipe.METHOD, TrainingMethod.BACKPROP));
        click("#rewind");
        enter("#rate-field", "1e8");
        click("#train");
        assertThat(text("#trouble")).contains("is too high");
        assertThat(read(() -> StatusText.of(app.editor.workspace(), app.training)))
                .contains("is too high");
    }

    @Test
    void aWeightIsTypedAndEscapeClosesTheWeights() {
        click("#output-weights");
        TextField first = find("#weight");
        clickOn(first);
        interact(() -> first.setText("-7"));
        push(KeyCode.ENTER);
        settle();
        assertThat(workspace().model().network().weights()).contains(-7);
        interact(() -> this.<Node>find("#weights-of").requestFocus());
        push(KeyCode.ESCAPE);
        assertThat(lookup("#weights").queryAll()).isEmpty();
    }

    @Test
    void aDragThatClosesAMenuIsNoFault() {
        click("#node-menu");
        Point2D thumb = point("#beta-slider .thumb").query();
        stroke(thumb, thumb.subtract(60, 0));
        assertThat(read(app.messages.currentProperty()::get)).isNull();
        stroke(thumb, thumb.subtract(60, 0));
        assertThat(workspace().recipe().network().beta()).isLessThan(20);
    }

    @Test
    void pointsArePaintedOnABlankCanvasAndSaved() throws IOException {
        click("#examples");
        click("Blank canvas");
        assertThat(texts("#rule")).containsExactly("There is a rule once two classes are painted.");
        stroke(spot(2, 2), spot(2, 8));
        assertThat(read(app.training.refusalProperty()::get)).isEmpty();
        assertThat(read(() -> StatusText.of(app.editor.workspace(), app.training)))
                .startsWith("Paint points of two classes");
        assertThat(text("#scores-note")).contains("once two classes are painted");
        act(() -> this.<ComboBox<String>>find("#brush").setValue("background"));
        stroke(spot(8, 2), spot(8, 8));
        int painted = workspace().table().rows();
        assertThat(painted).isGreaterThan(20);
        assertThat(workspace().model().formula().answer(2, 5)[0]).isGreaterThan(0.7);
        assertThat(workspace().model().formula().answer(8, 5)[0]).isLessThan(0.3);

        click("#tool-erase");
        clickOn(spot(2, 2));
        settle();
        assertThat(workspace().table().rows()).isBetween(painted - 15, painted - 1);
        click("#tool-relabel");
        long background = IntStream.range(0, workspace().table().rows())
                .filter(row -> workspace().table().column("class").text(row).equals("background"))
                .count();
        stroke(spot(2, 8), spot(2, 7));

        files.add(folder.resolve("mine.csv"));
        click("#save-points");
        List<String> lines = Files.readAllLines(folder.resolve("mine.csv"));
        assertThat(lines).hasSize(workspace().table().rows() + 1).startsWith("v1,v2,class");
        assertThat(lines.stream().filter(line -> line.endsWith("background")).count())
                .isGreaterThan(background);
    }

    @Test
    void aBadFileIsExplainedAndTheWorkStays() throws IOException {
        Workspace before = workspace();
        Files.writeString(folder.resolve("empty.csv"), "");
        Files.writeString(folder.resolve("one.csv"), "x,class\n1,a\n1,a\n1,a\n1,a\n");
        for (String[] bad : new String[][] {{"absent.csv", "absent.csv"}, {"empty.csv", "empty"}, {"one.csv", "one"}}) {
            files.add(folder.resolve(bad[0]));
            push(KeyCode.SHORTCUT, KeyCode.O);
            settle();
            assertThat(text("#message")).contains(bad[1]);
            assertThat(workspace()).isEqualTo(before);
        }
    }

    @Test
    void presentingKeepsThePlotAndTheChosenControlsInLargeType() {
        double width = layout().axes().box().width();
        push(KeyCode.SHORTCUT, KeyCode.D).push(KeyCode.F5);
        settle();
        assertThat(read(app.display.palette()::get)).isEqualTo(Palette.DARK);
        assertThat(read(() -> view.getRight().isVisible())).isFalse();
        assertThat(read(() -> this.<ButtonBase>find("#train").getFont().getSize()))
                .isGreaterThan(18);
        assertThat(1.5 * layout().axes().box().width()).isGreaterThan(width);
        click("#show");
        click("Inequalities");
        assertThat(read(() -> view.getRight().isVisible())).isTrue();
        click("#stop-presenting");
        assertThat(layout().axes().box().width()).isEqualTo(width);
    }

    @Test
    void escapeClosesAnOpenMenuFirstAndIsNotSwallowedByAClosedOne() {
        push(KeyCode.F5);
        settle();
        click("#examples");
        push(KeyCode.ESCAPE);
        settle();
        assertThat(read(app.display.presenting()::get)).isTrue();
        act(() -> find("#examples").requestFocus());
        push(KeyCode.ESCAPE);
        settle();
        assertThat(read(app.display.presenting()::get)).isFalse();
    }

    @Test
    void everyControlHasANameForAScreenReader() {
        List<String> nameless = read(() ->
                lookup((Node node) -> node instanceof Control && node.isFocusTraversable()).queryAll().stream()
                        .filter(node -> !(node instanceof ScrollPane)
                                && !"tabs".equals(node.getId())
                                && !(node.getParent() instanceof Control))
                        .filter(node -> node.getAccessibleText() == null
                                && !(node instanceof ButtonBase button
                                        && !button.getText().isEmpty()))
                        .map(Node::toString)
                        .toList());
        assertThat(nameless).isEmpty();
    }

    @Test
    void theNodeListStillFollowsTheNetworkAfterAGarbageCollection() {
        Scene scene = view.getScene();
        act(() -> scene.setRoot(new Pane()));
        System.gc();
        act(() -> scene.setRoot(view));
        act(() -> app.editor.edit("Flip", now -> HandEdits.flip(now, 0)));
        assertThat(texts("#nodes"))
                .contains(HalfPlane.of(workspace().model(), 0).text());
    }
}
