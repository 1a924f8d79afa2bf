package org.halfplane.ui.state.pointer;

import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.halfplane.geometry.Slice;
import org.halfplane.plot.region.NodeSegment;
import org.halfplane.plot.region.RegionLayout;
import org.halfplane.ui.state.Selection;
import org.halfplane.ui.state.WorkspaceEditor;
import org.halfplane.ui.state.training.TrainingControl;
import org.halfplane.workflow.Workspace;
import org.halfplane.workflow.edit.HandEdits;
import org.jspecify.annotations.Nullable;

/** Turns presses and drags in the region plot into edits. Positions are in the figure's units. */
public final class PlotPointer {
    /** A press that moves less than this is a click. */
    private static final double CLICK = 4;

    public enum Tool {
        MOVE("Move"),
        LINE("Draw a line"),
        PAINT("Paint points"),
        ERASE("Erase points"),
        RELABEL("Relabel points");

        private final String title;

        Tool(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        public boolean isBrush() {
            return compareTo(PAINT) >= 0;
        }
    }

    /** A spot whose forward pass is shown: a row, or with {@link Selection#NONE} a position on the axes. */
    public record Probe(int row, double u, double v) {}

    private final WorkspaceEditor editor;
    private final Selection selection;
    private final TrainingControl training;
    private final ViewActions viewActions;
    private final Brush brush;
    private final StringProperty readout = new SimpleStringProperty("");
    private final ObjectProperty<Tool> tool = new SimpleObjectProperty<>(Tool.MOVE);

    private final ObjectProperty<@Nullable Probe> probe = new SimpleObjectProperty<>();
    private PointerPress.@Nullable Drag drag;
    private double pressX;
    private double pressY;
    private boolean moved;

    public PlotPointer(
            WorkspaceEditor editor,
            Selection selection,
            TrainingControl training,
            ViewActions viewActions,
            Brush brush) {
        this.editor = editor;
        this.selection = selection;
        this.training = training;
        this.viewActions = viewActions;
        this.brush = brush;
        editor.watch(Workspace::table, table -> probe.set(null));
        editor.watch(now -> now.view().x() + "\n" + now.view().y(), axes -> probe.set(null));
    }

    public ObjectProperty<Tool> toolProperty() {
        return tool;
    }

    /** What the status bar says about the spot under the pointer. */
    public ReadOnlyStringProperty readoutProperty() {
        return readout;
    }

    public Brush brush() {
        return brush;
    }

    public ObjectProperty<@Nullable Probe> probeProperty() {
        return probe;
    }

    /** Returns the node whose line is under the pointer, or {@link Selection#NONE}. */
    public int hover(RegionLayout layout, double x, double y) {
        boolean inside = layout.axes().box().contains(x, y);
        readout.set(inside ? layout.readout(x, y) : "");
        Optional<NodeSegment> line = inside && tool.get() == Tool.MOVE ? lineAt(layout, x, y) : Optional.empty();
        int node = line.map(NodeSegment::node).orElse(Selection.NONE);
        if (node != Selection.NONE && new PointerPress(editor, layout, x, y).isCurrent()) {
            selection.nodeWithHandles().set(node);
        }
        return node;
    }

    public void leave() {
        readout.set("");
        if (drag == null) {
            selection.nodeWithHandles().set(Selection.NONE);
        }
    }

    public void press(RegionLayout layout, double x, double y) {
        pressX = x;
        pressY = y;
        moved = false;
        drag = null;
        PointerPress press = new PointerPress(editor, layout, x, y);
        if (!layout.axes().box().contains(x, y) || !press.isCurrent()) {
            return;
        }
        selection.hoveredNode().set(Selection.NONE);
        NodeSegment line = layout.slice().isPlane() ? lineAt(layout, x, y).orElse(null) : null;
        if (tool.get().isBrush()) {
            drag = press.painting(brush, tool.get());
        } else if (tool.get() == Tool.LINE) {
            training.stop();
            drag = press.drawing();
        } else if (line != null) {
            boolean hasHandles = line.node() == selection.nodeWithHandles().get()
                    && layout.slice().y() != Slice.NO_INPUT;
            drag = press.moving(line, hasHandles ? line.handleAt(x, y) : -1);
            selection.nodeWithHandles().set(line.node());
        } else {
            drag = (toX, toY) -> viewActions.pan(layout.axes(), toX - x, toY - y);
        }
    }

    public void drag(double x, double y) {
        moved |= Math.hypot(x - pressX, y - pressY) > CLICK;
        if (drag != null && moved) {
            // The readout describes the picture before the drag, so it is now out of date.
            readout.set("");
            drag.to(x, y);
        }
    }

    public void release(RegionLayout layout, int clicks) {
        drag = null;
        // The brush ends its own drag, since its last dabs may still be on their way.
        if (!tool.get().isBrush()) {
            editor.endDrag();
        }
        if (moved || tool.get() != Tool.MOVE || !new PointerPress(editor, layout, pressX, pressY).isCurrent()) {
            return;
        }
        int row = layout.rowAt(pressX, pressY);
        Optional<NodeSegment> line = lineAt(layout, pressX, pressY);
        if (clicks == 2) {
            probe.set(null);
            line.ifPresentOrElse(
                    segment -> editor.edit("Flip", now -> HandEdits.flip(now, segment.node())), viewActions::zoomToFit);
        } else if (row >= 0 || layout.axes().box().contains(pressX, pressY)) {
            selection.selectedRow().set(row);
            probe.set(new Probe(row, layout.axes().u(pressX), layout.axes().v(pressY)));
            if (row >= 0 && !layout.slice().heldInputs().isEmpty()) {
                viewActions.sliceThrough(row);
            }
        }
    }

    private Optional<NodeSegment> lineAt(RegionLayout layout, double x, double y) {
        return layout.segmentOf(selection.nodeWithHandles().get())
                .filter(segment -> segment.handleAt(x, y) >= 0)
                .or(() -> layout.segmentAt(x, y));
    }
}
