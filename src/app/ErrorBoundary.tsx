import { Component, type ReactNode } from 'react';

interface ErrorBoundaryProps {
  onError(error: Error): void;
  children: ReactNode;
}

/** Stops an error in its children from taking down the rest of the page. Give it a new key to try again. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
