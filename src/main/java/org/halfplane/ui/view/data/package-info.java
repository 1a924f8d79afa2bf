/** The settings that say what is learned from which rows and columns. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.view.data;
