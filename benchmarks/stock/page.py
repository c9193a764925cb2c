"""The stock baseline: one button and one chart."""

import plotly.graph_objects as go
import streamlit as st

st.session_state["taps"] = taps = st.session_state.get("taps", 0) + st.button("Tap")
st.plotly_chart(go.Figure(go.Scatter(y=[(taps + x) ** 2 % 17 for x in range(14)])))
