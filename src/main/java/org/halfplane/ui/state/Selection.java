package org.halfplane.ui.state;

import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import org.halfplane.workflow.Workspace;

/**
 * What the user is pointing at, in every part of the window at once.
 *
 * @param selectedRow a row of the table, marked in the plots and in the Table tab
 * @param hoveredNode the hidden node under the pointer
 */
public record Selection(IntegerProperty selectedRow, IntegerProperty hoveredNode) {
    public static final int NONE = -1;

    /** Each goes back to {@link #NONE} when its row or node is gone. */
    Selection(WorkspaceEditor editor) {
        this(new SimpleIntegerProperty(NONE), new SimpleIntegerProperty(NONE));
        editor.watch(Workspace::table, table -> selectedRow.set(NONE));
        editor.watch(
                now -> now.model().network().hidden(),
                count -> hoveredNode.set(hoveredNode.get() < count ? hoveredNode.get() : NONE));
    }
}
