/** The view models of the tabs and side panels. */
@org.jspecify.annotations.NullMarked
package org.halfplane.ui.state.tabs;
