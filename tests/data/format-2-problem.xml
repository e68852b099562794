<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism last-id="16">
    <settings gravity-y="0" gravity-x="0" damping="0" substeps="4" length-unit="mm" module="0.002" part-size="0.006" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0" sway-speed="0.5" machine-opacity="0" print-title="曲柄滑块 &amp; its load" print-note="Two&#10;lines" />
    <parts>
      <joint id="1" name="O" layer="70" visible="true" locked="false" x="0" y="0" fixed="true" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="2" name="A" layer="70" visible="true" locked="false" x="0.03" y="0" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="3" name="B" layer="70" visible="true" locked="false" x="0.12" y="0" fixed="false" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <joint id="4" name="G" layer="70" visible="true" locked="false" x="0.2" y="0" fixed="true" pinned="false" root="false" traced="false" mass="0" vx="0" vy="0" />
      <link id="5" name="Crank" layer="40" visible="true" locked="false" a="1" b="2" length="0.03" width="0" bone="false" rest-angle="0" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <link id="6" name="Rod" layer="40" visible="true" locked="false" a="2" b="3" length="0.09" width="0" bone="false" rest-angle="0" limits="false" low-limit="-1.5707963267948966" high-limit="1.5707963267948966" springy="false" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <guide id="7" name="Guide" layer="10" visible="true" locked="false" a="1" b="4" />
      <slider id="8" name="Ram" layer="45" visible="true" locked="false" joint="3" guide="7" sleeve="false" stops="false" low-stop="0" high-stop="0.1" length="0" width="0" />
      <driver id="9" name="Motor" layer="80" visible="true" locked="false" target="5" enabled="true" profile="constant" speed="2" amplitude="0" frequency="0.5" phase="0" acceleration="0" at-limit="reverse" />
      <value id="10" name="r" layer="90" visible="true" locked="false" value="0.03" quantity="length" low="0.01" high="0.05" />
      <binding id="11" name="Formula 1" layer="90" visible="true" locked="false" target="5" key="length" formula="r" />
      <binding id="12" name="Formula 2" layer="90" visible="true" locked="false" target="6" key="length" formula="3*r" />
      <force id="13" name="Cut" layer="80" visible="true" locked="false" target="8" enabled="true" magnitude="500" direction="0" working-stroke="true" />
      <force id="14" name="Drag" layer="80" visible="true" locked="false" target="6" enabled="true" magnitude="0.01" direction="0" turns="true" at-centre="false" point-x="0.02" point-y="0.005" formula-y="-2*Ram.v" />
      <measure id="15" name="Reach" layer="90" visible="true" locked="false" type="distance" along="straight" span="half-turn" offset="0.02" label="0.5" a="1" ax="0" ay="0" b="3" bx="0" by="0" cx="0" cy="0" dx="0" dy="0" />
      <note id="16" name="Note" layer="95" visible="true" locked="false" text="行程 &lt; 70&#10;mm" x="0.05" y="0.05" size="0.006" title="false" arrow="true" tip="6" tip-x="0.04" tip-y="0" />
    </parts>
    <script>
      <stack x="12" y="14">
        <blocks>
          <when-run />
          <wait-until left="Reach.distance" is="below" right="70 mm" />
          <if left="t" is="above" right="0.5">
            <blocks>
              <set-speed target="5" speed="1" speed-formula="2*t" />
            </blocks>
          </if>
          <else>
            <blocks>
              <wait seconds="0.25" />
            </blocks>
          </else>
        </blocks>
      </stack>
    </script>
  </mechanism>
  <l2d last-id="0">
    <settings gravity-y="0" gravity-x="0" damping="0" substeps="4" length-unit="mm" module="0.002" part-size="0.006" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0" sway-speed="0.5" machine-opacity="0" />
    <parts />
    <script />
  </l2d>
  <images />
</mechwright>
