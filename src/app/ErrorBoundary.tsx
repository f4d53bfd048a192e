import { Component, type ReactNode } from 'react';

interface GuardProps {
  onFault(error: Error): void;
  children: ReactNode;
}

/** Keeps a fault inside the part that had it. Give it a new key to try again. */
export class Guard extends Component<GuardProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: Error): void {
    this.props.onFault(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
