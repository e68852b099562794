<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="mechanism">
  <mechanism last-id="20">
    <settings gravity-y="-9.81" gravity-x="0" damping="0.5" substeps="8" length-unit="mm" module="0.002" part-size="0.006" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0" sway-speed="0.5" machine-opacity="0" />
    <parts>
      <joint id="1" name="O" layer="70" visible="true" locked="false" x="0" y="0.02" fixed="true" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="2" name="Q" layer="70" visible="true" locked="false" x="0" y="0.07" fixed="true" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="3" name="G" layer="70" visible="true" locked="false" x="-0.1" y="0" fixed="true" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="4" name="H" layer="70" visible="true" locked="false" x="0.1" y="0" fixed="true" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="5" name="R" layer="70" visible="true" locked="false" x="0" y="0" fixed="false" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="6" name="P" layer="70" visible="true" locked="false" x="0.02" y="0.07" fixed="false" pinned="false" root="false" traced="true" mass="0.01" vx="0" vy="0" />
      <joint id="7" name="S" layer="70" visible="true" locked="false" x="0.08" y="0" fixed="false" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="8" name="T" layer="70" visible="true" locked="false" x="0.08" y="0.06" fixed="false" pinned="false" root="false" traced="false" mass="0.01" vx="0.1" vy="0" />
      <gear id="9" name="小齿轮" colour="#f0876a" layer="20" visible="true" locked="false" centre="1" radius="0.02" teeth="20" angle="0" internal="false" held="false" mass="0.02" uniform="true" inertia="4e-06" />
      <gear id="10" name="Wheel" layer="20" visible="true" locked="false" centre="2" radius="0.03" teeth="30" angle="0" internal="false" held="false" mass="0.02" uniform="true" inertia="4e-06" />
      <mesh id="11" name="Mesh" layer="25" visible="true" locked="false" a="9" b="10" inside="false" />
      <guide id="12" name="Guide" layer="10" visible="true" locked="false" a="3" b="4" />
      <rack id="13" name="Rack" layer="20" visible="true" locked="false" joint="5" guide="12" gear="9" teeth="20" ends="true" />
      <slider id="14" name="Slider" layer="45" visible="true" locked="false" joint="7" guide="12" sleeve="false" stops="true" low-stop="0" high-stop="0.2" length="0" width="0" />
      <plate id="15" name="Plate" layer="30" visible="true" locked="false" joints="6 7 8" mass="0.5" uniform="false" centre-x="0.01" centre-y="-0.02" inertia="3e-04" />
      <driver id="16" name="Motor" layer="80" visible="true" locked="false" target="9" enabled="true" profile="formula" speed="1.5707963267948966" amplitude="0" frequency="0.5" phase="0" acceleration="0" formula="2*cos(t)" at-limit="reverse" />
      <force id="18" name="Push" layer="80" visible="true" locked="false" target="8" enabled="true" magnitude="0.01" direction="0" formula-x="0.01*t" />
      <spring id="19" name="Spring" layer="50" visible="true" locked="false" a="4" b="8" rest-length="0.05" stiffness="3" damping="0.25" />
      <torque id="20" name="Brake" layer="80" visible="true" locked="false" target="10" enabled="true" magnitude="0.001" formula="-0.001*t" />
    </parts>
    <script>
      <stack x="12" y="14">
        <blocks>
          <when-key key="a" />
          <repeat count="2">
            <blocks>
              <set-speed target="10" speed="1.5" />
              <wait seconds="0.25" />
            </blocks>
          </repeat>
        </blocks>
      </stack>
    </script>
  </mechanism>
  <l2d last-id="8">
    <settings gravity-y="0" gravity-x="0" damping="0" substeps="4" length-unit="mm" module="0.002" part-size="0.006" figure-angle="0" figure-scale="1" figure-x="0" figure-y="0" sway-amplitude="0.1" sway-speed="0.5" machine-opacity="0" />
    <parts>
      <joint id="1" name="A" layer="70" visible="true" locked="false" x="0" y="0" fixed="true" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <joint id="2" name="B" layer="70" visible="true" locked="false" x="0.1" y="0" fixed="false" pinned="false" root="false" traced="false" mass="0.01" vx="0" vy="0" />
      <link id="3" name="Arm" layer="40" visible="true" locked="false" a="1" b="2" length="0.1" width="0" bone="true" rest-angle="0" limits="true" low-limit="-1.5707963267948966" high-limit="0.5" springy="true" stiffness="1.5" mass="0.01" uniform="true" centre-x="0" centre-y="0" inertia="0" />
      <picture id="4" name="Sleeve" layer="60" visible="true" locked="false" target="3" image="1" width="0.1" x="0.05" y="0" angle="0" opacity="1" flipped="false" turns="true" source-file="arm.psd" source="Limbs/Sleeve" source-x="20" source-y="11.5" />
      <clip id="5" name="挥手" layer="0" visible="true" locked="false" duration="1.5" loop="false">
        <tracks>
          <track channel="scale">
            <keys>
              <key time="0" value="1" interpolation="linear" />
              <key time="1" value="1.5" interpolation="smooth" />
            </keys>
          </track>
          <track target="3" channel="bend">
            <keys>
              <key time="0" value="0" interpolation="step" />
              <key time="0.5" value="0.25" interpolation="out" />
            </keys>
          </track>
          <track target="4" channel="visible">
            <keys>
              <key time="1" value="0" interpolation="smooth" />
            </keys>
          </track>
        </tracks>
      </clip>
      <follower id="6" name="Tie" layer="80" visible="true" locked="false" target="3" source="10" enabled="true" scale="1" x="0" y="0" level="true" ratio="0.1" angle="-0.2" />
      <picture id="7" name="Badge" layer="60" visible="true" locked="false" target="3" image="2" width="0.02" x="0" y="0" angle="0" opacity="1" flipped="false" turns="true" source-x="0" source-y="0" />
      <picture id="8" name="Backdrop" layer="1" visible="true" locked="false" image="3" width="0.2" x="0" y="0" angle="0" opacity="1" flipped="false" turns="true" source-x="0" source-y="0" />
    </parts>
    <script>
      <stack x="12" y="14">
        <blocks>
          <when-run />
          <play-clip target="5" then="go-on" />
        </blocks>
      </stack>
    </script>
  </l2d>
  <images>
    <image id="1">iVBORw0KGgoAAAANSUhEUgAAACAAAAAQCAMAAAE32b39AAAADFBMVEX/AAAA/wAAAP/////7AGD2AAAAQ0lEQVQoz2NgYGBkZGBiYmZmQGaB2GAeiI8sgimFogYmDVeLIsAEBcxQgClA2Axq2EK8O9ANx7CVhgqY0AAzGqCDAgDCjAMBHxjZ6gAAAABJRU5ErkJggg==</image>
    <image id="2">UklGRjgAAABXRUJQVlA4TCwAAAAvH8ADAB8gEEjeHzqN+RcQFPwf3fxHZA+AINtmkpOc5AEuENH/qFL9AWzbDw==</image>
    <image id="3">PD94bWwgdmVyc2lvbj0iMS4wIiBlbmNvZGluZz0iVVRGLTgiPz4KPCEtLSA8Zz4gaXMgbm90IHRoZSBmaXJzdCBlbGVtZW50IC0tPgo8IURPQ1RZUEUgc3ZnIFBVQkxJQyAiLS8vVzNDLy9EVEQgU1ZHIDEuMS8vRU4iICJzdmcxMS5kdGQiPgo8c3ZnIHhtbG5zPSJodHRwOi8vd3d3LnczLm9yZy8yMDAwL3N2ZyIgeG1sbnM6eGxpbms9Imh0dHA6Ly93d3cudzMub3JnLzE5OTkveGxpbmsiIHdpZHRoPSIyNHB0IiB2aWV3Qm94PSIxMCAxMCA0IDIiPgogIDxzdHlsZT48IVtDREFUQVsgLmEsIC5iIHsgZmlsbDogI2YwMCB9IC8qIGxhdGVyIHdpbnMgKi8gLmIgeyBmaWxsOiByZ2IoMCUsIDEwMCUsIDAlKSB9IHJlY3QgeyBzdHJva2U6IG5vbmUgfSBdXT48L3N0eWxlPgogIDxkZWZzPjxyZWN0IGlkPSJ0aWxlIiB3aWR0aD0iMiIgaGVpZ2h0PSIxIiBzdHJva2U9ImJsYWNrIi8+PC9kZWZzPgogIDxzeW1ib2wgaWQ9ImZ1bGwiIHZpZXdCb3g9IjAgMCAyMCAxMCI+PHJlY3Qgd2lkdGg9IjEwMCUiIGhlaWdodD0iMTAwJSIgZmlsbD0iY3VycmVudENvbG9yIi8+PC9zeW1ib2w+CiAgPGcgdHJhbnNmb3JtPSJ0cmFuc2xhdGUoMTAgMTApIiBjb2xvcj0iYmx1ZSI+CiAgICA8dXNlIHhsaW5rOmhyZWY9IiN0aWxlIiBjbGFzcz0iYSIvPgogICAgPHVzZSBocmVmPSIjdGlsZSIgY2xhc3M9ImIgYSIgeD0iMiIvPgogICAgPHVzZSBocmVmPSIjZnVsbCIgeT0iMSIgd2lkdGg9IjIiIGhlaWdodD0iMSIvPgogICAgPHVzZSBocmVmPSIjdGlsZSIgeD0iMiIgeT0iMSIgY2xhc3M9ImEiIHN0eWxlPSJmaWxsOiBXSElURSIvPgogICAgPHJlY3Qgd2lkdGg9IjQiIGhlaWdodD0iMiIgdmlzaWJpbGl0eT0iaGlkZGVuIi8+CiAgICA8cmVjdCB3aWR0aD0iNCIgaGVpZ2h0PSIyIiBmaWxsPSJ0cmFuc3BhcmVudCIvPgogIDwvZz4KPC9zdmc+Cg==</image>
  </images>
</mechwright>
